package dev.kinora.internal.kinds;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import java.util.List;

/** A rectangle or ellipse. To the engine it is a sprite without a picture, so a frame animation can give it one. */
final class ShapeKind extends SpriteKind {
    private final boolean round;

    ShapeKind(boolean round) {
        super(List.of(NodeFields.BLEND, NodeFields.FLIP_X, NodeFields.FLIP_Y));
        this.round = round;
    }

    @Override
    public <S extends Spec<S>> S withStartingValues(S node, Rgb color) {
        return node.with(NodeFields.SIZE, NEW_SHAPE_SIZE).with(NodeFields.COLOR, color);
    }

    @Override
    public <P> List<Figure<P>> figures(NodeState node, Pictures<P> pictures, double scale) {
        return node.get(NodeFields.IMAGE).isEmpty()
                ? Figures.shape(node, round, null)
                : super.figures(node, pictures, scale);
    }
}
