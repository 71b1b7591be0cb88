package dev.kinora.editor.playback;

import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.math.ColorMath;

/** The opacities and colours of a {@link Pose} after cascading, each as {@code 0xAARRGGBB}. */
final class PoseTints {
    private static final int PLAIN = 0xffffffff;
    private static final int ALPHA = 0xff000000;

    private final NodeTree nodes;
    private final int[] slots;
    private final int[] cascaded;

    PoseTints(NodeTree nodes, int[] slots) {
        this.nodes = nodes;
        this.slots = slots;
        this.cascaded = new int[nodes.size()];
        for (int node = 0; node < cascaded.length; node++) {
            cascaded[node] = flag(node, PoseLayout.ATTACHED) ? cascade(node) : slot(node, PoseLayout.KEPT_TINT);
        }
    }

    int shownOpacity(int node) {
        if (!flag(node, PoseLayout.REPEATS_OPACITY)) {
            return shownTint(node) >>> 24;
        }
        int shown = cascaded[node] >>> 24;
        return flag(node, PoseLayout.CASCADES_OPACITY) ? ColorMath.multiplyChannel(shown, shown) : shown;
    }

    int reportedOpacity(int node) {
        return flag(node, PoseLayout.REPEATS_OPACITY) ? cascaded[node] >>> 24 : slot(node, PoseLayout.OPACITY);
    }

    int drawnOpacity(int node) {
        return flag(node, PoseLayout.REPEATS_OPACITY)
                ? ColorMath.multiplyChannel(shownOpacity(node), cascaded[node] >>> 24)
                : shownOpacity(node);
    }

    private boolean keepsTintToItself(int node) {
        return nodes.get(node).descriptor().keepsTintToItself();
    }

    private int ownTint(int node) {
        return slot(node, PoseLayout.OPACITY) << 24 | slot(node, PoseLayout.COLOR);
    }

    /** A progress node keeps its own opacity and colour out of the cascade (nodes-cascade-progress). */
    int shownTint(int node) {
        return keepsTintToItself(node) ? ownTint(node) : cascaded[node];
    }

    private int inherited(int node) {
        int parent = nodes.parentOf(node);
        if (parent == NodeTree.NONE) {
            return PLAIN;
        }
        int passed = flag(node, PoseLayout.INHERITS_FROM_PICTURE)
                ? shownOpacity(parent) << 24 | (cascaded[parent] & ~ALPHA)
                : cascaded[parent];
        return passed
                | (flag(parent, PoseLayout.CASCADES_OPACITY) ? 0 : ALPHA)
                | (flag(parent, PoseLayout.CASCADES_COLOR) ? 0 : ~ALPHA);
    }

    private int cascade(int node) {
        int kept = !keepsTintToItself(node) ? 0 : flag(node, PoseLayout.REPEATS_OPACITY) ? ~ALPHA : PLAIN;
        int own = ownTint(node) | kept;
        int inherited = inherited(node);
        return inherited == PLAIN ? own : ColorMath.multiply(own, inherited);
    }

    private int slot(int node, int slot) {
        return slots[node * PoseLayout.PER_NODE + slot];
    }

    private boolean flag(int node, int bit) {
        return (slot(node, PoseLayout.FLAGS) & bit) != 0;
    }
}
