package dev.kinora.editor.edit.document;

import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.SharedLists;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The paths of pictures, font files, effects and sounds in a document, which start from the document's folder. */
public final class PicturePaths {
    private PicturePaths() {}

    /** How a document in {@code folder} names a file: relative where the system allows, and with {@code /}. */
    public static String relative(Path folder, Path file) {
        Path path = RealPaths.relative(folder, file);
        return path.toString().isEmpty()
                ? "."
                : path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** A function that rewrites a document's paths so that they reach the same files from another folder. */
    public static UnaryOperator<Document> moving(Path from, Path to) {
        // The disk is asked once for each file, however many frames and undo steps name it.
        Map<String, String> movedFiles = new HashMap<>();
        UnaryOperator<String> moveFile = file -> {
            try {
                return movedFiles.computeIfAbsent(file, same -> relative(to, from.resolve(file.replace('\\', '/'))));
            } catch (InvalidPathException e) {
                return file;
            }
        };
        UnaryOperator<String> move = path -> {
            AssetPath parts = AssetPath.of(path);
            return parts.withFile(moveFile.apply(parts.file())).toString();
        };
        return document -> {
            // The paths of action JSON start at the game's resources, wherever the file lies.
            Document art = document.targets() == null ? UnsavedEffects.mapPaths(map(document, move), move) : document;
            GameSettings settings = document.settings();
            String resources = settings.get(GameSettings.RESOURCES);
            return EditorNotes.withAssets(
                    resources.isEmpty()
                            ? art
                            : art.withSettings(settings.with(GameSettings.RESOURCES, moveFile.apply(resources))),
                    EditorNotes.assets(document).stream().map(move).toList());
        };
    }

    public static Document moved(Document document, Path from, Path to) {
        return moving(from, to).apply(document);
    }

    /** The files that the paths in use name: an atlas once for all its frames. */
    public static Set<String> files(Document document) {
        return files(all(document));
    }

    /** The files that one node names, without its children's. */
    public static Set<String> filesOf(NodeSpec node) {
        return files(seenBy(visit -> map(node, visit)));
    }

    /** The files that one action names, without its children's. */
    public static Set<String> filesOf(ActionSpec action) {
        return files(seenBy(visit -> map(action, visit)));
    }

    private static Set<String> files(Set<String> paths) {
        return paths.stream()
                .map(path -> AssetPath.of(path).file())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Every path in use, once each. */
    public static Set<String> all(Document document) {
        return seenBy(visit -> map(document, visit));
    }

    private static Set<String> seenBy(Consumer<UnaryOperator<String>> mapping) {
        Set<String> paths = new LinkedHashSet<>();
        mapping.accept(path -> {
            paths.add(path);
            return path;
        });
        return paths;
    }

    /** The document with each path changed. */
    public static Document map(Document document, UnaryOperator<String> change) {
        return document.withNodes(document.nodes().mapAll(node -> map(node, change)))
                .mapActions(action -> map(action, change));
    }

    private static NodeSpec map(NodeSpec node, UnaryOperator<String> change) {
        if (!node.get(NodeFields.EFFECT).isEmpty() && node.descriptor().emits()) {
            return node.with(NodeFields.EFFECT, change.apply(node.get(NodeFields.EFFECT)));
        }
        NodeSpec changed = node.has(NodeFields.IMAGE)
                ? node.with(NodeFields.IMAGE, change.apply(node.get(NodeFields.IMAGE)))
                : node;
        String font = node.get(NodeFields.FONT);
        return AssetKind.isFontFile(font) ? changed.with(NodeFields.FONT, change.apply(font)) : changed;
    }

    private static ActionSpec map(ActionSpec action, UnaryOperator<String> change) {
        if (!action.get(Fields.SOUND).isEmpty()) {
            return action.with(Fields.SOUND, change.apply(action.get(Fields.SOUND)));
        }
        if (!action.has(Fields.FRAMES)) {
            return action;
        }
        UnaryOperator<FrameSpec> ofFrame = frame -> frame.image().isEmpty()
                ? frame
                : new FrameSpec(change.apply(frame.image()), frame.units(), frame.extras());
        return action.with(Fields.FRAMES, SharedLists.map(action.get(Fields.FRAMES), ofFrame));
    }
}
