package dev.kinora.editor.formats.studio.source;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads a published {@code .csb} into the {@link StudioElement}s of the {@code .csd} that it was made from. */
final class CsbReader {
    /** Of a longer path only the end is kept, since every node below repeats it. */
    private static final int LONGEST_PATH = 200;

    private static final CsbField RANGE = CsbField.all(
            CsbField.text(0, "Name"), CsbField.integer(1, "StartIndex", 0), CsbField.integer(2, "EndIndex", 0));

    private final CsbSource source;
    private final Map<Integer, String> pathsByTag = new HashMap<>();
    private int nodes;

    private CsbReader(CsbSource source) {
        this.source = source;
    }

    static StudioElement read(Path file, ImportLimits limits) {
        return new CsbReader(CsbSource.open(file, limits)).file();
    }

    private StudioElement file() {
        CsbTable root = CsbTable.root(source);
        StudioElement top = source.element("GameFile");
        StudioElement properties = source.addTo(top, "PropertyGroup");
        StudioElement content = source.addTo(source.addTo(top, "Content"), "Content");
        int first = hasVersion(root) ? 1 : 0;
        if (first > 0) {
            root.checkTexts(0);
        }
        // The atlases to preload, and their sheets. Each picture names its own atlas too.
        root.checkTextList(first);
        root.checkTextList(first + 1);
        StudioElement tree = node(root.required(first + 2, "csb.nodes"), "", 1);
        content.add(tree);
        // The file's type is not published, but Studio names the root after it.
        properties.set("Type", tree.text("Name"));
        source.nodePath = "";
        StudioElement ranges = source.addTo(content, "AnimationList");
        root.forEachTable(first + 4, range -> RANGE.copy(range, source.addTo(ranges, "AnimationInfo"), source));
        root.table(first + 3).ifPresent(action -> content.add(animation(action)));
        return top;
    }

    /** Studio 2.1 put a version before all other fields. Until then there were four, and the first was a list. */
    private static boolean hasVersion(CsbTable root) {
        if (root.has(4) || root.has(5) || !root.has(2)) {
            return true;
        }
        ByteBuffer text = root.structs(0, 1);
        return text.limit() > 1 && Character.isDigit(text.get(0)) && text.get(1) == '.';
    }

    private StudioElement node(CsbTable tree, String parentPath, int depth) {
        source.nodePath = parentPath;
        source.limits.require(ImportLimits.Item.NODES, ++nodes);
        String type = CsbClasses.usualName(tree.text(0));
        CsbClasses.Layout layout = CsbClasses.layoutOf(type);
        // A publisher writes no properties for a class that it does not know.
        Optional<CsbTable> properties = tree.table(2).flatMap(options -> options.table(0));
        Optional<CsbTable> common = properties.map(layout::commonTable);
        String name = common.map(table -> table.text(0)).orElse("");
        String path = pathOf(parentPath, name.isEmpty() ? type : name);
        source.nodePath = path;

        StudioElement node = source.element(depth == 1 ? "ObjectData" : "AbstractNodeData");
        if (depth > ImportLimits.MAX_DEPTH) {
            throw ImportLimits.tooDeep(node);
        }
        node.set("ctype", type);
        node.set("Name", name);
        node.set("CustomClassName", tree.text(3));
        common.ifPresent(table -> layout.common().copy(table, node, source));
        properties.ifPresent(table -> layout.own().copy(table, node, source));
        pathsByTag.put(node.integer("ActionTag", 0), path);
        StudioElement children = source.addTo(node, "Children");
        tree.forEachTable(1, child -> {
            children.add(node(child, path, depth + 1));
            source.nodePath = path;
        });
        return node;
    }

    private static String pathOf(String parentPath, String name) {
        String path = parentPath + "/" + name;
        int excess = path.codePointCount(0, path.length()) - LONGEST_PATH;
        return excess <= 0 ? path : "…" + path.substring(path.offsetByCodePoints(0, excess));
    }

    private StudioElement animation(CsbTable action) {
        StudioElement animation = source.element("Animation");
        animation.set("Duration", action.integer(0, 0));
        animation.set("Speed", action.number(1, 0));
        action.checkTexts(3);
        action.forEachTable(2, timeline -> {
            source.nodePath = pathsByTag.getOrDefault(CsbTimelines.actionTag(timeline), "");
            animation.add(CsbTimelines.read(timeline, source));
            source.nodePath = "";
        });
        return animation;
    }
}
