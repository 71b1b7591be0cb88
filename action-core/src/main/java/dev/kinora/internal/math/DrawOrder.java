package dev.kinora.internal.math;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** The order in which the engine draws siblings. */
public final class DrawOrder {
    private DrawOrder() {}

    /** The siblings from the back to the front: by z, then by order of arrival, and ties in the order given. */
    public static <T> List<T> backToFront(List<T> siblings, ToIntFunction<T> z, ToIntFunction<T> arrival) {
        List<T> sorted = new ArrayList<>(siblings);
        sorted.sort(Comparator.comparingInt(z).thenComparingInt(arrival));
        return Collections.unmodifiableList(sorted);
    }
}
