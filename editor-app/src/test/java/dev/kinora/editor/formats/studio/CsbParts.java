package dev.kinora.editor.formats.studio;

import java.util.List;

/** The tables that published files are made of. */
public final class CsbParts {
    private CsbParts() {}

    public static FlatTable file(FlatTable action, List<FlatTable> ranges, List<FlatTable> nodes) {
        return FlatTable.table("2.1.0.0", List.of(), List.of(), root(nodes), action, ranges);
    }

    /** A file of 60 frames at full speed, with no ranges. */
    public static FlatTable file(List<FlatTable> timelines, FlatTable... nodes) {
        return file(FlatTable.table(60, 1f, timelines), List.of(), List.of(nodes));
    }

    static FlatTable root(List<FlatTable> nodes) {
        return FlatTable.table("Node", nodes, FlatTable.table(FlatTable.table("Node")), "");
    }

    /** {@code properties} starts with the table that all nodes have, and that with the name and the tag. */
    public static FlatTable node(String type, FlatTable properties, FlatTable... children) {
        return FlatTable.table(type, List.of(children), FlatTable.table(properties), "");
    }

    static FlatTable sprite(String name, int tag, String picture) {
        return node("Sprite", FlatTable.table(FlatTable.table(name, tag), picture(picture)));
    }

    static FlatTable nest(String name, int tag, String file) {
        return node("ProjectNode", FlatTable.table(FlatTable.table(name, tag), file));
    }

    public static FlatTable picture(String path) {
        return FlatTable.table(path, "", 0);
    }

    /** {@code slot} is that of the keys' kind. A key is its frame, whether it tweens, its value and its easing. */
    public static FlatTable timeline(int tag, String property, int slot, FlatTable... keys) {
        return FlatTable.table(
                property,
                tag,
                List.of(keys).stream()
                        .map(key -> FlatTable.table().from(slot, key))
                        .toList());
    }
}
