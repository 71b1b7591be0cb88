package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.library.AssetGroup;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Optional;

/** One row of the list of assets. */
sealed interface AssetRow {
    String name();

    Optional<String> fault();

    /** The paths of the row's files, as they are written in the document. */
    List<String> paths();

    /** The picture, frame, atlas or font that the row's fault is about. */
    default Optional<String> faultyPath(Assets assets) {
        Optional<String> fault = fault();
        return paths().stream()
                .filter(path -> fault.isPresent()
                        && (AssetKind.of(AssetPath.of(path).file()).isPresent() || AssetKind.isSoundFile(path)))
                .filter(path -> paths().size() == 1
                        || assets.sizeFault(path).map(Message::text).equals(fault))
                .findFirst();
    }

    /** Identifies the row, even after its files have been read again. */
    String key();

    record OfGroup(AssetGroup group, String name, Optional<String> fault, List<String> paths, String key)
            implements AssetRow {
        OfGroup(AssetGroup group) {
            this(group, group.name(), group.fault().map(Message::text), List.of(group.path()), group.path());
        }
    }

    record OfAsset(Asset asset, String name, Optional<String> fault, List<String> paths, String key)
            implements AssetRow {
        OfAsset(Asset asset) {
            this(asset, asset.name(), asset.fault().map(Message::text), pathsOf(asset), keyOf(asset));
        }

        private static String keyOf(Asset asset) {
            return asset.path() + "\n" + asset.name();
        }

        private static List<String> pathsOf(Asset asset) {
            return asset instanceof Asset.Strip strip
                    ? strip.pictures().stream().map(Asset::path).toList()
                    : List.of(asset.path());
        }
    }
}
