package dev.kinora.editor.state;

import dev.kinora.editor.recording.Recording;

/**
 * How long an animation is.
 *
 * @param lastFrame see {@link Recording#lastFrame()}
 */
public record Length(int lastFrame, boolean endless) {
    static Length of(Recording recording) {
        return new Length(recording.lastFrame(), recording.isEndless());
    }

    /** The last frame that play can reach. */
    public int limit() {
        return endless ? Recording.MAX_FRAME : lastFrame;
    }
}
