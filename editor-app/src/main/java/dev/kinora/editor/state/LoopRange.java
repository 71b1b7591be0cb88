package dev.kinora.editor.state;

/** The frames that play loops over, both ends included. */
public record LoopRange(int first, int last) {
    public LoopRange {
        first = Math.max(0, first);
        last = Math.max(first, last);
    }
}
