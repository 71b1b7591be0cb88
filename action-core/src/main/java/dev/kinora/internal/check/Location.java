package dev.kinora.internal.check;

import org.jspecify.annotations.Nullable;

/**
 * Where a problem lies, for a file and for the editor.
 *
 * @param pointer the JSON pointer
 * @param node the id of the node concerned, if any
 * @param animation the name of the animation concerned, if any
 * @param block the in-memory id of the action concerned, else of the track, else {@link #NO_BLOCK}
 */
public record Location(
        String pointer, @Nullable String node, @Nullable String animation, long block) {
    public static final long NO_BLOCK = 0;

    static final Location ROOT = new Location("", null, null, NO_BLOCK);

    /** A member or element of the value here. */
    Location at(Object segment) {
        return new Location(
                pointer + "/" + segment.toString().replace("~", "~0").replace("/", "~1"), node, animation, block);
    }

    Location onNode(String id) {
        return new Location(pointer, id, animation, block);
    }

    Location inAnimation(String name) {
        return new Location(pointer, node, name, block);
    }

    Location onBlock(long id) {
        return new Location(pointer, node, animation, id);
    }
}
