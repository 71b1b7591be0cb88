package dev.kinora.internal.text;

import org.jspecify.annotations.Nullable;

/**
 * What a message is about: a line of a file, a part of a document, or both.
 *
 * @param file the path, or empty
 * @param line from 1, or {@link #NO_LINE}
 * @param pointer the JSON pointer, or empty
 * @param node the id of the node concerned, if any
 * @param animation the name of the animation concerned, if any
 * @param block the in-memory id of the block that the timeline draws, else of the track, else {@link #NO_BLOCK}
 * @param action that of the very action at fault, which may be a wrapper of the block, or {@link #NO_BLOCK}
 * @param otherAction that of a second action which takes part in the fault, or {@link #NO_BLOCK}
 */
public record Location(
        String file,
        int line,
        String pointer,
        @Nullable String node,
        @Nullable String animation,
        long block,
        long action,
        long otherAction) {
    public static final int NO_LINE = 0;
    public static final long NO_BLOCK = 0;

    /** A document or a file as a whole. */
    public static final Location ROOT = new Location("", NO_LINE, "", null, null, NO_BLOCK, NO_BLOCK, NO_BLOCK);

    /** A member or element of the value here. */
    public Location at(Object segment) {
        return below("/" + segment.toString().replace("~", "~0").replace("/", "~1"));
    }

    /** The value that a pointer from here leads to. */
    public Location below(String path) {
        return new Location(file, line, pointer + path, node, animation, block, action, otherAction);
    }

    public Location atPointer(String other) {
        return new Location(file, line, other, node, animation, block, action, otherAction);
    }

    public Location onLine(String path, int number) {
        return new Location(path, number, pointer, node, animation, block, action, otherAction);
    }

    public Location onNode(@Nullable String id) {
        return new Location(file, line, pointer, id, animation, block, action, otherAction);
    }

    public Location inAnimation(String name) {
        return new Location(file, line, pointer, node, name, block, action, otherAction);
    }

    public Location onBlock(long id) {
        return new Location(file, line, pointer, node, animation, id, action, otherAction);
    }

    public Location ofActions(long id, long otherId) {
        return new Location(file, line, pointer, node, animation, block, id, otherId);
    }
}
