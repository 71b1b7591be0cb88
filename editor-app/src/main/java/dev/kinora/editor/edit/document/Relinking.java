package dev.kinora.editor.edit.document;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Repairs the paths of missing art, given where one of the files was found. */
public final class Relinking {
    private final Assets assets;
    private final AssetPath missing;
    private final String found;

    /**
     * Takes two paths, spelled as in the document.
     *
     * @param missing a picture, frame, atlas or font
     * @param found the file that stands for it
     */
    public Relinking(Assets assets, String missing, String found) {
        this.assets = assets;
        this.missing = AssetPath.of(missing);
        this.found = found;
    }

    /** The paths in use whose files are missing, in the document's order. */
    public static List<String> missing(Document document, Assets assets) {
        return PicturePaths.all(document).stream()
                .filter(assets.faults()::isMissing)
                .toList();
    }

    /** Why the file that was found cannot be used. */
    public Optional<String> refusal() {
        return assets.faults().reason(replacement());
    }

    /** Repairs the missing path, the rest of its atlas, and all else that is missing and has moved along with it. */
    public Document apply(Document document) {
        return withPaths(document, this::repaired);
    }

    /** Repairs every path that differs only in case from that of a file or frame. */
    public static Document withRealSpellings(Document document, Assets assets) {
        return withPaths(document, path -> assets.faults().realSpelling(path).orElse(path));
    }

    private static Document withPaths(Document document, UnaryOperator<String> change) {
        return EditorNotes.withAssets(
                PicturePaths.map(document, change),
                EditorNotes.assets(document).stream().map(change).distinct().toList());
    }

    /** A loose picture may since have been packed into an atlas, or a frame unpacked from one. */
    private String replacement() {
        boolean wantsFrame = AssetKind.ATLAS.matches(found) && !AssetKind.ATLAS.matches(missing.toString());
        return wantsFrame ? new AssetPath(found, missing.name()).toString() : found;
    }

    private String repaired(String path) {
        if (path.equals(missing.toString())) {
            return replacement();
        }
        if (!assets.faults().isMissing(path)) {
            return path;
        }
        return guesses(AssetPath.of(path))
                .map(AssetPath::toString)
                .filter(guess -> assets.faults().reason(guess).isEmpty())
                .findFirst()
                .orElse(path);
    }

    private Stream<AssetPath> guesses(AssetPath path) {
        if (path.file().equals(missing.file())) {
            return Stream.of(
                    AssetKind.ATLAS.matches(found)
                            ? path.withFile(found)
                            : new AssetPath(parentFolder(found) + path.name(), null));
        }
        // The folder that moved may be the file's own, or any above it.
        List<AssetPath> guesses = new ArrayList<>();
        String from = missing.file();
        String to = found;
        do {
            from = parentFolder(from);
            to = parentFolder(to);
            if (path.file().startsWith(from)) {
                guesses.add(path.withFile(to + path.file().substring(from.length())));
            }
        } while (!from.isEmpty() && !to.isEmpty());
        if (AssetKind.ATLAS.matches(found) && AssetKind.PICTURE.matches(path.file())) {
            guesses.add(new AssetPath(found, path.name()));
        }
        return guesses.stream();
    }

    /** The folder that holds a file or folder, with its closing slash, or nothing. */
    private static String parentFolder(String path) {
        return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
    }
}
