package dev.kinora.editor.playback.chain;

import java.util.Locale;

/**
 * How the editor previews an animation: with another one played before it.
 *
 * @param at the seconds of {@code previous} at which {@code animation} starts, or 0 for {@link Mode#AFTER}
 */
public record ChainLink(String animation, Mode mode, String previous, double at) {
    public enum Mode {
        AFTER,
        OVER,
        CUTS;

        /** Its name in a document and in keys of words. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public ChainLink {
        at = mode == Mode.AFTER ? 0 : Math.max(0, at);
    }

    /** A link that starts halfway through the previous animation, unless it waits for the end. */
    public static ChainLink halfway(String animation, Mode mode, String previous, double length, float fps) {
        return new ChainLink(animation, mode, previous, Math.rint(Math.rint(length / 2 * fps) / fps * 1e4) / 1e4);
    }

    public ChainLink startingAt(double seconds) {
        return new ChainLink(animation, mode, previous, seconds);
    }

    /** The frame of the previous animation that is nearest to {@link #at}. */
    public int frame(float fps) {
        return (int) Math.min(Integer.MAX_VALUE / 2, Math.round(at * fps));
    }
}
