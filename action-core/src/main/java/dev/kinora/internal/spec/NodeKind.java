package dev.kinora.internal.spec;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What a node draws. */
public enum NodeKind {
    NODE,
    RECT,
    ELLIPSE,
    SPRITE,
    LABEL,
    PROGRESS;

    private final String fileName = name().toLowerCase(Locale.ROOT);

    /** The word for this kind in files. */
    public String fileName() {
        return fileName;
    }

    static List<String> fileNames() {
        return Arrays.stream(values()).map(NodeKind::fileName).toList();
    }

    public static NodeKind named(String fileName) {
        return valueOf(fileName.toUpperCase(Locale.ROOT));
    }

    /** Whether a node of this kind can take an action with that need. */
    public boolean meets(ActionType.Needs needs) {
        return switch (needs) {
            case ANY_NODE -> true;
            case SPRITE -> this == RECT || this == ELLIPSE || this == SPRITE;
            case PROGRESS -> this == PROGRESS;
        };
    }

    /** Whether a node of this kind takes the size of its picture or text when the document gives none. */
    public boolean sizesItself() {
        return this == SPRITE || this == LABEL || this == PROGRESS;
    }
}
