package dev.kinora.editor.playback;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.drawing.ShownNode;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.ParticleBatch;
import java.util.List;

/** One node of a pose, as drawing reads it. */
public record PosedNode(Pose pose, int index) implements NodeState {
    static List<ShownNode<PosedNode>> inDrawOrder(Pose pose, Matrix view) {
        return ShownNode.inDrawOrder(childrenOf(pose, NodeTree.NONE), parent -> childrenOf(pose, parent.index), view);
    }

    private static List<PosedNode> childrenOf(Pose pose, int parent) {
        NodeTree nodes = pose.nodes();
        if (parent != NodeTree.NONE && nodes.subtreeEnd(parent) == parent + 1) {
            return List.of();
        }
        return nodes.childrenOf(parent).stream()
                .map(child -> new PosedNode(pose, child))
                .toList();
    }

    @Override
    public NodeSpec spec() {
        return pose.nodes().get(index);
    }

    @Override
    public <T> T get(Field<T> field) {
        return pose.own(index, field);
    }

    @Override
    public Vec2 size() {
        return pose.size(index);
    }

    @Override
    public Vec2 anchor() {
        return spec().get(NodeFields.ANCHOR);
    }

    @Override
    public int z() {
        return pose.z(index);
    }

    @Override
    public int arrival() {
        return pose.arrival(index);
    }

    @Override
    public boolean isShown() {
        return pose.isVisible(index) && pose.isAttached(index);
    }

    @Override
    public int shownOpacity() {
        return pose.drawnOpacity(index);
    }

    @Override
    public Rgb shownColor() {
        return pose.shownColor(index);
    }

    @Override
    public Matrix world() {
        return pose.world(index);
    }

    @Override
    public ParticleBatch particles() {
        return pose.particles(index);
    }

    @Override
    public <P> List<Figure<P>> figures(Pictures<P> pictures, double scale) {
        return spec().descriptor().figures(this, pictures, scale);
    }
}
