package dev.kinora.editor.formats.lottie;

import java.util.Comparator;

/**
 * The frames on which a node keeps one place among its siblings. A layer cannot change its place, so each span gets
 * layers of its own.
 *
 * @param end the first frame after it
 */
record OrderSpan(int node, int z, int arrival, int start, int end) {
    static final Comparator<OrderSpan> BACK_TO_FRONT = Comparator.comparingInt(OrderSpan::z)
            .thenComparingInt(OrderSpan::arrival)
            .thenComparingInt(OrderSpan::node);

    OrderSpan within(int from, int until) {
        return new OrderSpan(node, z, arrival, Math.max(start, from), Math.min(end, until));
    }

    boolean isEmpty() {
        return end <= start;
    }
}
