package dev.kinora.internal.spec;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The kinds of node, by name. A descriptor in {@code dev.kinora.internal.kinds} says what each one is. */
public enum NodeKind {
    NODE,
    RECT,
    ELLIPSE,
    SPRITE,
    LABEL,
    PROGRESS,
    PARTICLES;

    /** The word for this kind in files. */
    public String fileName() {
        return name().toLowerCase(Locale.ROOT);
    }

    static List<String> fileNames() {
        return Arrays.stream(values()).map(NodeKind::fileName).toList();
    }

    public static NodeKind named(String fileName) {
        return valueOf(fileName.toUpperCase(Locale.ROOT));
    }
}
