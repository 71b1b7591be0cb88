package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.library.AssetGroup;
import java.util.List;
import java.util.Optional;

/** One row of the list of assets. */
sealed interface AssetRow {
    String name();

    Optional<String> fault();

    /** What it stands for, as the document spells it. */
    List<String> paths();

    /** The picture, frame, atlas or font that the row's fault is about. */
    default Optional<String> faultyPath(Assets assets) {
        Optional<String> fault = fault();
        return paths().stream()
                .filter(path -> fault.isPresent()
                        && AssetKind.of(AssetPath.of(path).file()).isPresent())
                .filter(path -> paths().size() == 1 || assets.sizeFault(path).equals(fault))
                .findFirst();
    }

    /** Tells the row from the others, also after its files have been read again. */
    String key();

    record OfShelf(AssetGroup shelf) implements AssetRow {
        @Override
        public String name() {
            return shelf.name();
        }

        @Override
        public Optional<String> fault() {
            return shelf.fault();
        }

        @Override
        public List<String> paths() {
            return List.of(shelf.path());
        }

        @Override
        public String key() {
            return shelf.path();
        }
    }

    record OfAsset(Asset asset) implements AssetRow {
        @Override
        public String name() {
            return asset.name();
        }

        @Override
        public Optional<String> fault() {
            return asset.fault();
        }

        @Override
        public List<String> paths() {
            return asset instanceof Asset.Strip strip
                    ? strip.pictures().stream().map(Asset::path).toList()
                    : List.of(asset.path());
        }

        @Override
        public String key() {
            return asset.path() + "\n" + asset.name();
        }
    }
}
