package dev.kinora.editor.assets.sound;

/** How loud a sound is in each millisecond: enough to draw it, and small enough to keep for every sound. */
public final class Waveform {
    private static final int STEPS_A_SECOND = 1000;
    private static final int FULL = 255;

    private final double seconds;
    private final byte[] peaks;

    public Waveform(Sound sound) {
        seconds = sound.seconds();
        int[] loudest = new int[(int) Math.ceil(seconds * STEPS_A_SECOND) + 1];
        int overall = 1;
        for (int frame = 0; frame < sound.frames(); frame++) {
            int step = (int) ((long) frame * STEPS_A_SECOND / sound.rate());
            int level = Math.max(Math.abs(sound.sample(frame, 0)), Math.abs(sound.sample(frame, 1)));
            loudest[step] = Math.max(loudest[step], level);
            overall = Math.max(overall, level);
        }
        peaks = new byte[loudest.length];
        for (int step = 0; step < peaks.length; step++) {
            peaks[step] = (byte) (loudest[step] * FULL / overall);
        }
    }

    public double seconds() {
        return seconds;
    }

    /** The loudest point between two times, from 0 to 1, where 1 is the loudest of the whole sound. */
    public double peak(double from, double to) {
        int last = Math.min(peaks.length - 1, (int) (to * STEPS_A_SECOND));
        int peak = 0;
        for (int step = Math.max(0, (int) (from * STEPS_A_SECOND)); step <= last; step++) {
            peak = Math.max(peak, Byte.toUnsignedInt(peaks[step]));
        }
        return peak / (double) FULL;
    }
}
