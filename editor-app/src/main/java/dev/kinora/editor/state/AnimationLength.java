package dev.kinora.editor.state;

import dev.kinora.editor.playback.AnimationFrames;

/**
 * How long an animation is.
 *
 * @param lastFrame see {@link AnimationFrames#lastFrame()}
 */
public record AnimationLength(int lastFrame, boolean endless) {
    static AnimationLength of(AnimationFrames played) {
        return new AnimationLength(played.lastFrame(), played.isEndless());
    }

    /** The last frame that play can reach. */
    public int limit() {
        return endless ? AnimationFrames.MAX_FRAME : lastFrame;
    }
}
