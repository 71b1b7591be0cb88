package dev.kinora.editor.paint;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of whole pixels, up to but without the column {@code right} and the row {@code bottom}. */
public record PixelBox(int left, int top, int right, int bottom) {
    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    /** What lies in both boxes. */
    public PixelBox within(PixelBox other) {
        return new PixelBox(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** The least box that holds both. */
    public PixelBox joined(PixelBox other) {
        return new PixelBox(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** The parts that it is cut into, row by row. Those at the right and the bottom may be smaller. */
    public List<PixelBox> cut(int partWidth, int partHeight) {
        List<PixelBox> parts = new ArrayList<>();
        for (int y = top; y < bottom; y += partHeight) {
            for (int x = left; x < right; x += partWidth) {
                parts.add(new PixelBox(x, y, x + partWidth, y + partHeight).within(this));
            }
        }
        return parts;
    }
}
