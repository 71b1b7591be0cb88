package dev.kinora.editor.edit.document;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Moves nodes to another place in the tree while they keep their place on the stage. */
public final class Reparenting {

    private Reparenting() {}

    /** Whether the place lies outside the nodes that would move to it. */
    public static boolean isPossible(NodeTree nodes, Set<String> ids, TreePosition place) {
        String parent = place.allowedIn(nodes).parent();
        return parent == null
                || !NodeEdits.idsWithin(NodeEdits.outermost(nodes, ids)).contains(parent);
    }

    /** Moves nodes to a place for which {@link #isPossible} holds. {@code rest} is the document's pose at rest. */
    public static Document move(Document document, Set<String> ids, TreePosition wanted, Pose rest) {
        NodeTree nodes = document.nodes();
        TreePosition place = wanted.allowedIn(nodes);
        String parent = place.parent();
        Matrix newSpace = parent == null ? Matrix.IDENTITY : rest.world(nodes.indexOf(parent));
        Optional<Matrix> back = newSpace.inverse();
        List<NodeSpec> moved = new ArrayList<>();
        for (NodeSpec node : NodeEdits.outermost(nodes, ids)) {
            Matrix oldSpace = rest.parentWorld(nodes.indexOf(node.id()));
            moved.add(
                    back.isEmpty() || oldSpace.equals(newSpace)
                            ? node
                            : transformed(node, back.get().times(oldSpace)));
        }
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
        Matrix axes = change.times(Matrix.ofNode(Vec2.ZERO, rotation, new Vec2(1, 1), Vec2.ZERO, Vec2.ZERO));
        double mirror = change.determinant() < 0 ? -1 : 1;
        Vec2 position = change.apply(node.get(NodeFields.POSITION));
        double scaleX = mirror * scale.x() * Math.hypot(axes.a(), axes.b());
        double scaleY = scale.y() * Math.hypot(axes.c(), axes.d());
        double turnX = near(rotation.x(), Math.atan2(axes.c(), axes.d()));
        double turnY = near(rotation.y(), Math.atan2(-mirror * axes.b(), mirror * axes.a()));
        return node.with(NodeFields.POSITION, rounded(position.x(), position.y()))
                .with(NodeFields.SCALE, rounded(scaleX, scaleY))
                .with(NodeFields.ROTATION, rounded(turnX, turnY));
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
        return new PropertyValue(x, y, 0).roundedScale().floats();
    }
}
