package dev.kinora.editor.playback.emitters;

/**
 * One stretch of an emitter's emitting, and the tail in which its last particles fade. Each number is a frame, or {@link
 * #LATER} if it lies past the frames that were asked about.
 *
 * @param start the frame of its {@code StartParticles}, or 0
 * @param stop the first frame after which it no longer emits
 * @param end the first frame without its particles
 * @param fromRest whether the node's {@code emitting} began it, and no action
 */
public record EmitterSpan(int start, int stop, int end, boolean fromRest, Ending ending) {
    public static final int LATER = Integer.MAX_VALUE;

    /** Why the emitting stops. */
    public enum Ending {
        /** It goes on past the frames that were asked about. */
        NONE,
        /** The effect's duration runs out. */
        DURATION,
        STOP_ACTION,
        /** The next span starts, which kills this one's particles. */
        RESTART,
        REMOVAL
    }
}
