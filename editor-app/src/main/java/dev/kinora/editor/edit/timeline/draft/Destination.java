package dev.kinora.editor.edit.timeline.draft;

/** Where dragged or new items go. */
public sealed interface Destination {
    /** Each stays in its lane, or takes a new one right below if it would overlap. */
    record OwnLane() implements Destination {}

    /**
     * A lane of a track or group, or a new one right below it if they would overlap.
     *
     * @param container the id of the track or group
     * @param lane from the top; one past the last asks for a new lane
     */
    record InLane(long container, int lane) implements Destination {}

    /** Right before or after an item, pushing what follows. */
    record Beside(long item, boolean after) implements Destination {}

    /** Wherever a new block of that node would go. */
    record OnNode(String node) implements Destination {}
}
