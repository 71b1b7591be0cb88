package dev.kinora.editor.paint;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import org.jspecify.annotations.Nullable;

/** The area that the clipping nodes above each node leave to it. */
final class Clips {
    private final @Nullable Polygon[] below;
    private final NodeTree nodes;

    /** {@code view} takes the stage to the space in which the areas are wanted. */
    Clips(Pose pose, Matrix view) {
        nodes = pose.nodes();
        below = new Polygon[nodes.size()];
        for (int node = 0; node < below.length; node++) {
            Polygon above = of(node);
            if (nodes.get(node).get(NodeFields.CLIP)) {
                Polygon box =
                        Polygon.UNIT_SQUARE.mapped(view.times(pose.world(node)).times(Figure.box(pose, node)));
                below[node] = above == null ? box : box.within(above);
            } else {
                below[node] = above;
            }
        }
    }

    /** A convex area, or null if nothing clips the node. */
    @Nullable
    Polygon of(int node) {
        int parent = nodes.parentOf(node);
        return parent == NodeTree.NONE ? null : below[parent];
    }
}
