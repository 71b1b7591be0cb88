package dev.kinora.internal.kinds;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import java.util.List;

/** A node that draws nothing and holds others. */
final class PlainKind extends KindDescriptor {
    PlainKind() {
        super(List.of(), NodeChannels.NONE);
    }

    @Override
    public Vec2 defaultAnchor() {
        return Vec2.ZERO;
    }

    @Override
    public <S extends Spec<S>> S withStartingValues(S node, Rgb color) {
        return node.with(NodeFields.CASCADE_OPACITY, true).with(NodeFields.CASCADE_COLOR, true);
    }

    @Override
    public boolean draws() {
        return false;
    }

    @Override
    public <P> List<Figure<P>> figures(NodeState node, Pictures<P> pictures, double scale) {
        return List.of();
    }
}
