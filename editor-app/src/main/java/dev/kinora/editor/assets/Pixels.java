package dev.kinora.editor.assets;

import java.util.function.IntUnaryOperator;

/** A block of pixels that never changes. It is equal only to itself, so a surface may key a weak cache on it. */
public final class Pixels {
    private final int width;
    private final int height;
    private final int[] argb;

    Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The rows from the top, as {@code 0xAARRGGBB}, not premultiplied. The array is shared: do not write to it. */
    public int[] argb() {
        return argb;
    }

    /** The pixel in a column and row, or transparent black outside. */
    public int at(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= height ? 0 : argb[row * width + column];
    }

    long bytes() {
        return (long) argb.length * Integer.BYTES;
    }

    Pixels map(IntUnaryOperator change) {
        int[] changed = new int[argb.length];
        for (int i = 0; i < argb.length; i++) {
            changed[i] = change.applyAsInt(argb[i]);
        }
        return new Pixels(width, height, changed);
    }
}
