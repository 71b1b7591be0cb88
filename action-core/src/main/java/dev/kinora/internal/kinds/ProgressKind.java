package dev.kinora.internal.kinds;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.drawing.Polygon;
import dev.kinora.internal.kinds.NodeChannels.Channel;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import java.util.List;

/** A share of a picture, or of a rectangle if it has none. */
final class ProgressKind extends KindDescriptor {
    private static final float NEW_PERCENT = 75;
    private static final List<Field<?>> FIELDS = List.of(
            NodeFields.IMAGE,
            NodeFields.PERCENT,
            NodeFields.FILL,
            NodeFields.MIDPOINT,
            NodeFields.BAR_RATE,
            NodeFields.REVERSE,
            NodeFields.BLEND);
    private static final NodeChannels CHANNELS = new NodeChannels(
            List.of(),
            List.of(new Channel<>(NodeFields.PERCENT, node -> ((ProgressTimer) node).getPercentage())),
            List.of(new Channel<>(
                    NodeFields.IMAGE,
                    node -> ((ProgressTimer) node).getSpriteFrame().getName())));

    ProgressKind() {
        super(FIELDS, CHANNELS);
    }

    @Override
    public <S extends Spec<S>> S withStartingValues(S node, Rgb color) {
        return node.with(NodeFields.SIZE, NEW_SHAPE_SIZE)
                .with(NodeFields.COLOR, color)
                .with(NodeFields.PERCENT, NEW_PERCENT);
    }

    @Override
    public Vec2 ownSize(Spec<?> node, Pictures<?> pictures) {
        return node.has(NodeFields.IMAGE) ? pictures.size(node.get(NodeFields.IMAGE)) : Vec2.ZERO;
    }

    @Override
    public boolean meets(ActionType.Needs needs) {
        return needs == ActionType.Needs.PROGRESS || super.meets(needs);
    }

    @Override
    public boolean keepsTintToItself() {
        return true;
    }

    @Override
    Node create(Spec<?> spec, Vec2 size, Pictures<?> pictures) {
        String image = spec.get(NodeFields.IMAGE);
        ProgressTimer progress =
                new ProgressTimer(image.isEmpty() ? new SpriteFrame("", size.x(), size.y()) : pictures.frame(image));
        progress.setPercentage(spec.get(NodeFields.PERCENT));
        return progress;
    }

    @Override
    public <P> List<Figure<P>> figures(NodeState node, Pictures<P> pictures, double scale) {
        Polygon part = ProgressShape.of(node);
        if (part != null && part.isEmpty()) {
            return List.of();
        }
        String image = node.get(NodeFields.IMAGE);
        return image.isEmpty() ? Figures.shape(node, false, part) : Figures.picture(node, image, pictures, part);
    }
}
