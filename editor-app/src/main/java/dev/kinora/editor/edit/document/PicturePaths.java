package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeFields;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The paths of pictures and font files in a document, which start from the document's folder. */
public final class PicturePaths {
    private static final Pattern FONT_FILE = Pattern.compile("(?i).*\\.(ttf|otf|ttc|fnt)");

    private PicturePaths() {}

    /** How a document in {@code folder} names a file: relative where the system allows, and with {@code /}. */
    public static String relative(Path folder, Path file) {
        Path from = folder.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        Path path = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** The document as it must read in another folder for its paths to reach the same files. */
    public static Document moved(Document document, Path from, Path to) {
        return map(document, path -> {
            // An atlas frame's name may hold slashes and dots of its own.
            int frame = path.indexOf('#') < 0 ? path.length() : path.indexOf('#');
            try {
                return relative(to, from.resolve(path.substring(0, frame))) + path.substring(frame);
            } catch (InvalidPathException e) {
                return path;
            }
        });
    }

    /** Every path in use, once each. */
    public static Set<String> all(Document document) {
        Set<String> paths = new LinkedHashSet<>();
        map(document, path -> {
            paths.add(path);
            return path;
        });
        return paths;
    }

    /** The document with each path changed. */
    public static Document map(Document document, UnaryOperator<String> change) {
        return document.withNodes(document.nodes().mapAll(node -> map(node, change)))
                .mapAnimations(animation -> animation.mapActions(action -> map(action, change)));
    }

    private static NodeSpec map(NodeSpec node, UnaryOperator<String> change) {
        NodeSpec changed = node.has(NodeFields.IMAGE)
                ? node.with(NodeFields.IMAGE, change.apply(node.get(NodeFields.IMAGE)))
                : node;
        String font = node.get(NodeFields.FONT);
        return FONT_FILE.matcher(font).matches() ? changed.with(NodeFields.FONT, change.apply(font)) : changed;
    }

    private static ActionSpec map(ActionSpec action, UnaryOperator<String> change) {
        if (!action.has(Fields.FRAMES)) {
            return action;
        }
        return action.with(
                Fields.FRAMES,
                action.get(Fields.FRAMES).stream()
                        .map(frame -> frame.image().isEmpty()
                                ? frame
                                : new FrameSpec(change.apply(frame.image()), frame.units(), frame.extras()))
                        .toList());
    }
}
