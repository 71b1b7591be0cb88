package dev.kinora.editor.formats;

import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.text.Message;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps the folders of the author's machine out of exports that name art. */
public final class RelativeArt {
    /** From a root, a drive or a server, as any system spells it. */
    private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[A-Za-z]:[/\\\\]");

    private RelativeArt() {}

    /**
     * The document with just the chosen animations, and all art named from its folder. A file that no such path reaches
     * keeps only its name.
     */
    public static Document documentOf(ExportRequest request) {
        Map<String, String> files = new HashMap<>();
        return PicturePaths.map(request.document().withAnimations(request.animations()), path -> {
            if (!isAbsolute(path)) {
                return path;
            }
            AssetPath parts = AssetPath.of(path);
            return parts.withFile(files.computeIfAbsent(
                            parts.file(), file -> relative(file, request).orElse(parts.fileName())))
                    .toString();
        });
    }

    /** A loss for each file that keeps only its name. */
    public static List<Message> notes(ExportRequest request, boolean withNodes) {
        Document chosen = request.document().withAnimations(request.animations());
        return PicturePaths.files(withNodes ? chosen : chosen.withNodes(NodeTree.EMPTY)).stream()
                .filter(file -> isAbsolute(file) && relative(file, request).isEmpty())
                .map(file -> Exports.TEXT.warning("other-drive", file))
                .toList();
    }

    private static boolean isAbsolute(String path) {
        return ABSOLUTE.matcher(path).lookingAt();
    }

    private static Optional<String> relative(String file, ExportRequest request) {
        Path folder = request.assets().folder().toAbsolutePath();
        try {
            Path path = folder.getFileSystem().getPath(file.replace('\\', '/'));
            return path.getRoot() == null || file.startsWith("\\\\")
                    ? Optional.empty()
                    : Optional.of(PicturePaths.relative(folder, folder.resolve(path)))
                            .filter(found -> !isAbsolute(found));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
