package dev.kinora.editor.paint;

/**
 * Arithmetic on the first {@code count} pixels of an array, which holds the result. Two channels are worked on at once, in
 * the halves of an {@code int}. Each loop is short, has no branch and uses one index, so that the JIT gives it vector
 * instructions: joining them makes painting several times slower.
 */
final class PixelArrays {
    private static final int LOW_BYTES = 0x00ff00ff;
    private static final int HALVES = 0x00800080;
    private static final int TOP_BITS = 0x80808080;

    private PixelArrays() {}

    /** Moves each colour towards another, by a share of 256. */
    static void mix(int[] colors, int[] others, int[] shares, int count) {
        for (int i = 0; i < count; i++) {
            int low = colors[i] & LOW_BYTES;
            int high = colors[i] >>> 8 & LOW_BYTES;
            int lowChange = ((others[i] & LOW_BYTES) - low) * shares[i] + HALVES;
            int highChange = ((others[i] >>> 8 & LOW_BYTES) - high) * shares[i] + HALVES;
            colors[i] = ((low + (lowChange >>> 8)) & LOW_BYTES) | ((high + (highChange >>> 8)) & LOW_BYTES) << 8;
        }
    }

    /** Multiplies each channel by its own factor, of 65,535. */
    static void tint(int[] colors, int alpha, int red, int green, int blue, int count) {
        for (int i = 0; i < count; i++) {
            int color = colors[i];
            colors[i] = (((color >>> 24) * alpha + 0x8000) & 0xff0000) << 8
                    | (((color >>> 16 & 0xff) * red + 0x8000) & 0xff0000)
                    | (((color >>> 8 & 0xff) * green + 0x8000) & 0xff0000) >>> 8
                    | ((color & 0xff) * blue + 0x8000) >>> 16;
        }
    }

    /** Multiplies all channels by a factor, of 255. */
    static void scale(int[] colors, int[] factors, int count) {
        for (int i = 0; i < count; i++) {
            int low = (colors[i] & LOW_BYTES) * factors[i] + HALVES;
            int high = (colors[i] >>> 8 & LOW_BYTES) * factors[i] + HALVES;
            colors[i] = ((low + (low >>> 8 & LOW_BYTES)) >>> 8 & LOW_BYTES)
                    | ((high + (high >>> 8 & LOW_BYTES)) & ~LOW_BYTES);
        }
    }

    /** Adds other colours, and stops each channel at 255. */
    static void add(int[] colors, int[] others, int count) {
        for (int i = 0; i < count; i++) {
            int one = colors[i];
            int other = others[i];
            int low = (one & ~TOP_BITS) + (other & ~TOP_BITS);
            int top = (one | other) & TOP_BITS;
            int carries = (top & low) | (one & other & TOP_BITS);
            colors[i] = low | top | (carries - (carries >>> 7));
        }
    }

    static void setAlpha(int[] colors, int alpha, int count) {
        for (int i = 0; i < count; i++) {
            colors[i] = (colors[i] & 0xffffff) | alpha << 24;
        }
    }

    /** Takes the alpha of some colours, with the bits of {@code flipped} flipped. */
    static void alphas(int[] alphas, int[] colors, int flipped, int count) {
        for (int i = 0; i < count; i++) {
            alphas[i] = (colors[i] >>> 24) ^ flipped;
        }
    }
}
