package dev.kinora.internal.kinds;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.kinds.NodeChannels.Channel;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import java.util.List;

/** A picture, which actions can flip and replace. */
class SpriteKind extends KindDescriptor {
    private static final NodeChannels CHANNELS = new NodeChannels(
            List.of(
                    new Channel<>(NodeFields.FLIP_X, node -> ((Sprite) node).isFlippedX()),
                    new Channel<>(NodeFields.FLIP_Y, node -> ((Sprite) node).isFlippedY())),
            List.of(),
            List.of(new Channel<>(
                    NodeFields.IMAGE, node -> ((Sprite) node).getSpriteFrame().getName())));

    SpriteKind() {
        this(List.of(NodeFields.IMAGE, NodeFields.SLICE, NodeFields.BLEND, NodeFields.FLIP_X, NodeFields.FLIP_Y));
    }

    SpriteKind(List<Field<?>> ownFields) {
        super(ownFields, CHANNELS);
    }

    @Override
    public Vec2 ownSize(Spec<?> node, Pictures<?> pictures) {
        return sizesItself() ? pictures.size(node.get(NodeFields.IMAGE)) : Vec2.ZERO;
    }

    @Override
    public boolean meets(ActionType.Needs needs) {
        return needs == ActionType.Needs.SPRITE || super.meets(needs);
    }

    @Override
    Node create(Spec<?> spec, Vec2 size, Pictures<?> pictures) {
        Sprite sprite = new Sprite(
                sizesItself() ? pictures.frame(spec.get(NodeFields.IMAGE)) : new SpriteFrame("", size.x(), size.y()));
        sprite.setFlippedX(spec.get(NodeFields.FLIP_X));
        sprite.setFlippedY(spec.get(NodeFields.FLIP_Y));
        return sprite;
    }

    @Override
    public <P> List<Figure<P>> figures(NodeState node, Pictures<P> pictures, double scale) {
        return Figures.picture(node, node.get(NodeFields.IMAGE), pictures, null);
    }
}
