package dev.kinora.editor.assets.sound;

/** A decoded sound, in 16 bits at its own rate. A frame is one sample of each channel. */
public final class Sound {
    private final short[] samples;
    private final int channels;
    private final int rate;

    /** Takes over the samples, in which the one or two channels alternate. */
    public Sound(short[] samples, int channels, int rate) {
        this.samples = samples;
        this.channels = channels;
        this.rate = rate;
    }

    /** Frames a second. */
    public int rate() {
        return rate;
    }

    public int frames() {
        return samples.length / channels;
    }

    public double seconds() {
        return frames() / (double) rate;
    }

    public long bytes() {
        return (long) samples.length * Short.BYTES;
    }

    /** A sample of the left (0) or right (1) side, which are alike in mono. Outside the sound it is 0. */
    public int sample(int frame, int side) {
        return frame < 0 || frame >= frames() ? 0 : samples[frame * channels + Math.min(side, channels - 1)];
    }

    /** A sample from -1 to 1 in 16 bits. One that is louder is clipped. */
    static short quantised(float sample) {
        float clipped = Math.max(-1, Math.min(1, sample));
        return (short) Math.round(clipped > 0 ? clipped * Short.MAX_VALUE : -clipped * Short.MIN_VALUE);
    }
}
