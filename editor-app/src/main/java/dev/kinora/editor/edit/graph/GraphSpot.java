package dev.kinora.editor.edit.graph;

import dev.kinora.internal.spec.Quad;
import java.util.Optional;

/** Something on a curve that the pointer can be on, with its place in pixels. */
public sealed interface GraphSpot {
    GraphCurve curve();

    double x();

    double y();

    /** The block that a click here selects. */
    Optional<GraphSegment> segment();

    /** A key on one curve. */
    record OnKey(GraphCurve curve, GraphKey key, double x, double y) implements GraphSpot {
        @Override
        public Optional<GraphSegment> segment() {
            return Optional.of(key.segment());
        }

        public double value() {
            return curve.of(key.value());
        }

        public KeyId id() {
            return new KeyId(curve, key.segment().id(), key.atEnd());
        }
    }

    /** Names a key of one curve, through edits. */
    record KeyId(GraphCurve curve, long block, boolean atEnd) {}

    /** One of the two handles of a block's ease, and the key that it hangs from. */
    record OnHandle(
            GraphCurve curve,
            GraphSegment block,
            Quad handles,
            boolean second,
            double x,
            double y,
            double keyX,
            double keyY)
            implements GraphSpot {
        @Override
        public Optional<GraphSegment> segment() {
            return Optional.of(block);
        }
    }

    /**
     * A frame of a curve.
     *
     * @param repeated whether it lies in a later pass of its segment
     */
    record OnCurve(
            GraphCurve curve,
            Optional<GraphSegment> segment,
            boolean repeated,
            int frame,
            double value,
            double x,
            double y)
            implements GraphSpot {}
}
