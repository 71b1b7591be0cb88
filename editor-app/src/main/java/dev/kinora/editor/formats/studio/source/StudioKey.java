package dev.kinora.editor.formats.studio.source;

import java.util.List;

/**
 * A value at a frame.
 *
 * @param source the key's element, whose {@code Tween} and {@code EasingData} give the curve to the next key
 */
public record StudioKey<V>(int frame, V value, StudioElement source) {
    /** The index of the key in force: the last at or before a frame, or else the first. */
    public static int indexAt(List<? extends StudioKey<?>> keys, double frame) {
        int low = 0;
        int high = keys.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (keys.get(middle).frame() <= frame) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    public static <V> V valueAt(List<StudioKey<V>> keys, double frame) {
        return keys.get(indexAt(keys, frame)).value();
    }
}
