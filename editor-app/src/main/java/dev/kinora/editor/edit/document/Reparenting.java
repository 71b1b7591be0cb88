package dev.kinora.editor.edit.document;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Set;

/** Moves nodes to another place in the tree while they keep their place on the stage. */
public final class Reparenting {
    private static final double PRECISION = 1e4;

    private Reparenting() {}

    /** Whether the place lies outside the nodes that would move to it. */
    public static boolean isPossible(NodeTree nodes, Set<String> ids, TreePosition place) {
        return place.parent() == null
                || !NodeEdits.idsWithin(NodeEdits.outermost(nodes, ids)).contains(place.parent());
    }

    /** Moves nodes to a place for which {@link #isPossible} holds. {@code rest} is the document's pose at rest. */
    public static Document move(Document document, Set<String> ids, TreePosition place, Pose rest) {
        NodeTree nodes = document.nodes();
        String parent = place.parent();
        Matrix newSpace = parent == null ? Matrix.IDENTITY : rest.world(nodes.indexOf(parent));
        List<NodeSpec> moved = NodeEdits.outermost(nodes, ids).stream()
                .map(node -> {
                    Matrix oldSpace = rest.parentWorld(nodes.indexOf(node.id()));
                    return oldSpace.equals(newSpace)
                            ? node
                            : newSpace.inverse()
                                    .map(back -> transformed(node, back.times(oldSpace)))
                                    .orElse(node);
                })
                .toList();
        TreePosition target = place;
        while (target.before() != null && ids.contains(target.before())) {
            target = TreePosition.after(nodes, target.before());
        }
        return NodeEdits.insert(NodeEdits.detach(document, ids), moved, target);
    }

    /**
     * Applies a change of parent space to a node. The rotation pair turns each axis separately, so rotation and scale
     * can express any change, and skew is kept.
     */
    private static NodeSpec transformed(NodeSpec node, Matrix change) {
        Vec2 rotation = node.get(NodeFields.ROTATION);
        Vec2 scale = node.get(NodeFields.SCALE);
        double turnX = Math.toRadians(rotation.x());
        double turnY = Math.toRadians(rotation.y());
        Matrix axes =
                change.times(new Matrix(Math.cos(turnY), -Math.sin(turnY), Math.sin(turnX), Math.cos(turnX), 0, 0));
        double mirror = change.determinant() < 0 ? -1 : 1;
        Vec2 position = change.apply(node.get(NodeFields.POSITION));
        return node.with(NodeFields.POSITION, rounded(position.x(), position.y()))
                .with(
                        NodeFields.SCALE,
                        rounded(
                                mirror * scale.x() * Math.hypot(axes.a(), axes.b()),
                                scale.y() * Math.hypot(axes.c(), axes.d())))
                .with(
                        NodeFields.ROTATION,
                        rounded(
                                near(rotation.x(), Math.atan2(axes.c(), axes.d())),
                                near(rotation.y(), Math.atan2(-mirror * axes.b(), mirror * axes.a()))));
    }

    /** The angle in degrees, wound to within half a turn of the old one. */
    private static double near(double oldDegrees, double radians) {
        return oldDegrees + Math.IEEEremainder(Math.toDegrees(radians) - oldDegrees, 360);
    }

    /** A sum without the noise of floats. */
    static Vec2 sum(Vec2 a, Vec2 b) {
        return rounded((double) a.x() + b.x(), (double) a.y() + b.y());
    }

    private static Vec2 rounded(double x, double y) {
        return new Vec2((float) (Math.rint(x * PRECISION) / PRECISION), (float) (Math.rint(y * PRECISION) / PRECISION));
    }
}
