package dev.kinora.editor.playback;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import java.util.Map;

/** How one node's values lie in a row of ints. Floats are kept as their bits, so storing them changes nothing. */
final class PoseLayout {
    static final int POSITION = 0;
    static final int ROTATION = 2;
    static final int SCALE = 4;
    static final int SKEW = 6;
    static final int SIZE = 8;
    static final int VALUE = 10;
    static final int OPACITY = 11;
    static final int COLOR = 12;
    static final int FLAGS = 13;
    static final int RUNNING = 14;

    /** The place of the picture's name in a list of names. */
    static final int IMAGE = 15;

    /** A removed node's cascaded opacity and colour as {@code 0xAARRGGBB}: the engine keeps what it last inherited. */
    static final int KEPT_TINT = 16;

    static final int PER_NODE = 17;

    static final int VISIBLE = 1;
    static final int FLIP_X = 1 << 1;
    static final int FLIP_Y = 1 << 2;
    static final int ATTACHED = 1 << 3;
    static final int HAS_VALUE = 1 << 4;
    static final int CASCADES_OPACITY = 1 << 5;
    static final int CASCADES_COLOR = 1 << 6;

    static final Map<Field<?>, Integer> PAIRS = Map.of(
            NodeFields.POSITION,
            POSITION,
            NodeFields.ROTATION,
            ROTATION,
            NodeFields.SCALE,
            SCALE,
            NodeFields.SKEW,
            SKEW,
            NodeFields.SIZE,
            SIZE);
    static final Map<Field<?>, Integer> FLAG_BITS =
            Map.of(NodeFields.VISIBLE, VISIBLE, NodeFields.FLIP_X, FLIP_X, NodeFields.FLIP_Y, FLIP_Y);

    private PoseLayout() {}

    static void putPair(int[] row, int at, float x, float y) {
        row[at] = Float.floatToIntBits(x);
        row[at + 1] = Float.floatToIntBits(y);
    }

    static Vec2 pair(int xBits, int yBits) {
        return new Vec2(Float.intBitsToFloat(xBits), Float.intBitsToFloat(yBits));
    }
}
