package dev.kinora.editor.formats;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.library.AssetGroup;
import dev.kinora.editor.assets.library.AssetLibrary;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The real paths of a document's pictures, atlases, fonts and effects, with the pictures that those draw from. */
public final class ArtFiles {
    private ArtFiles() {}

    /** Those that its nodes and actions use. */
    public static Set<Path> drawnBy(Document document, Assets assets) {
        return existing(PicturePaths.files(document), assets);
    }

    /** The same, with those that are not there yet. */
    public static Set<Path> namedBy(Document document, Assets assets) {
        return resolved(PicturePaths.files(document), assets);
    }

    /** Those in {@code editor.assets}, and below the folders there. */
    static Set<Path> listedBy(Document document, Assets assets) {
        List<String> added = EditorNotes.assets(document);
        Set<String> paths = new HashSet<>(added);
        for (AssetGroup shelf : AssetLibrary.read(assets, List.of(), added)) {
            paths.add(shelf.path());
            for (Asset asset : shelf.assets()) {
                List<? extends Asset> parts = asset instanceof Asset.Strip strip ? strip.pictures() : List.of(asset);
                parts.forEach(part -> paths.add(AssetPath.of(part.path()).file()));
            }
        }
        return existing(paths, assets);
    }

    private static Set<Path> existing(Set<String> paths, Assets assets) {
        return resolved(paths, assets).stream().filter(Files::isRegularFile).collect(Collectors.toSet());
    }

    private static Set<Path> resolved(Set<String> paths, Assets assets) {
        Set<Path> files = new HashSet<>();
        for (String path : paths) {
            try {
                files.add(assets.resolve(path));
            } catch (AssetException noFileHasThatName) {
                continue;
            }
            files.addAll(assets.parts().of(path));
        }
        return files.stream().map(RealPaths::of).collect(Collectors.toSet());
    }
}
