package dev.kinora.editor.playback;

import dev.kinora.editor.playback.emitters.Cue;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.kinds.Kinds;
import dev.kinora.internal.kinds.NodeChannels;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.function.Function;

/**
 * How one node's values lie in a row of ints: those of every node, then the channels of its kind. Rows are as long as the
 * widest kind needs. Floats are kept as their bits, so storing them changes nothing.
 */
final class PoseLayout {
    static final int POSITION = 0;
    static final int ROTATION = 2;
    static final int SCALE = 4;
    static final int SKEW = 6;
    static final int SIZE = 8;
    static final int OPACITY = 10;
    static final int COLOR = 11;
    static final int FLAGS = 12;
    static final int RUNNING = 13;

    /** A removed node's cascaded opacity and colour as {@code 0xAARRGGBB}: the engine keeps what it last inherited. */
    static final int KEPT_TINT = 14;

    static final int Z = 15;

    /** The order among siblings of equal z. Those that change their z play in one group, so that these compare. */
    static final int ARRIVAL = 16;

    /** The first of the kind's numbers. A kind that has none keeps here what an {@code ActionFloat} last reported. */
    static final int NUMBERS = 17;

    /** The first of the kind's texts, each as its place in a list. A pose has the texts themselves in a second array. */
    static final int TEXTS = NUMBERS + most(NodeChannels::numbers);

    static final int TEXTS_PER_NODE = most(NodeChannels::texts);
    static final int PER_NODE = TEXTS + TEXTS_PER_NODE;

    static final int VISIBLE = 1;
    static final int ATTACHED = 1 << 1;
    static final int HAS_VALUE = 1 << 2;
    static final int CASCADES_OPACITY = 1 << 3;
    static final int CASCADES_COLOR = 1 << 4;

    /** An Axmol progress node, whose opacity cascades and is applied to its picture more than once. */
    static final int REPEATS_OPACITY = 1 << 5;

    /** A child of such a node that has taken the opacity of its picture, as it does when its own is set. */
    static final int INHERITS_FROM_PICTURE = 1 << 6;

    /** Each flips in a tick in which an emitter is started, or stopped, however often. */
    static final int STARTS = 1 << 7;

    static final int STOPS = 1 << 8;

    /** The bit of the kind's first flag, which its others follow. */
    static final int FIRST_OWN_FLAG = 1 << 9;

    /** Whether Rest or the last action left an emitter emitting. Its effect's duration does not count here. */
    static final int EMITTING =
            FIRST_OWN_FLAG << Kinds.of(NodeKind.PARTICLES).channels().indexOf(NodeFields.EMITTING);

    /** The pairs, which take the first slots, two each. */
    static final List<Field<?>> PAIRS =
            List.of(NodeFields.POSITION, NodeFields.ROTATION, NodeFields.SCALE, NodeFields.SKEW, NodeFields.SIZE);

    private PoseLayout() {}

    private static int most(Function<NodeChannels, List<?>> channels) {
        return Kinds.ALL.stream()
                .mapToInt(kind -> channels.apply(kind.channels()).size())
                .reduce(1, Math::max);
    }

    /** What happened to an emitter in the tick that changed its flags. */
    static Cue cueBetween(int before, int after) {
        return Cue.of(((before ^ after) & STARTS) != 0, ((before ^ after) & STOPS) != 0, (after & EMITTING) != 0);
    }

    /** Takes a node's own space to its parent's, by its row that starts at {@code at}. */
    static Matrix local(int[] row, int at, NodeSpec node) {
        Vec2 size = pairAt(row, at + SIZE);
        Vec2 anchor = node.get(NodeFields.ANCHOR);
        return Matrix.ofNode(
                pairAt(row, at + POSITION),
                pairAt(row, at + ROTATION),
                pairAt(row, at + SCALE),
                pairAt(row, at + SKEW),
                new Vec2(anchor.x() * size.x(), anchor.y() * size.y()));
    }

    /** A property that is not stepped, from the row of one node. */
    static PropertyValue valueIn(int[] row, Property property, NodeSpec node) {
        return switch (property) {
            case OPACITY -> new PropertyValue(row[OPACITY], 0, 0);
            case COLOR -> PropertyValue.of(Rgb.of(row[COLOR]));
            case PROGRESS -> {
                int channel = Math.max(0, node.descriptor().channels().indexOf(property.field()));
                yield new PropertyValue(Float.intBitsToFloat(row[NUMBERS + channel]), 0, 0);
            }
            default -> PropertyValue.ofFloats(pairAt(row, 2 * PAIRS.indexOf(property.field())));
        };
    }

    private static Vec2 pairAt(int[] row, int at) {
        return pair(row[at], row[at + 1]);
    }

    static void putPair(int[] row, int at, float x, float y) {
        row[at] = Float.floatToIntBits(x);
        row[at + 1] = Float.floatToIntBits(y);
    }

    static Vec2 positionIn(int[] row) {
        return pair(row[POSITION], row[POSITION + 1]);
    }

    static Vec2 pair(int xBits, int yBits) {
        return new Vec2(Float.intBitsToFloat(xBits), Float.intBitsToFloat(yBits));
    }
}
