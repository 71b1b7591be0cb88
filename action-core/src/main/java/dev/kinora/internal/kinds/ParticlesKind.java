package dev.kinora.internal.kinds;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.kinds.NodeChannels.Channel;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.particles.ParticleSystem;
import java.util.List;

/** An emitter, which plays a particle effect. */
final class ParticlesKind extends KindDescriptor {
    private static final List<Field<?>> FIELDS =
            List.of(NodeFields.EFFECT, NodeFields.SEED, NodeFields.POSITION_TYPE, NodeFields.EMITTING);
    private static final NodeChannels CHANNELS = new NodeChannels(
            List.of(new Channel<>(NodeFields.EMITTING, node -> ((ParticleSystem) node).isActive())),
            List.of(),
            List.of());

    ParticlesKind() {
        super(FIELDS, CHANNELS);
    }

    @Override
    public boolean meets(ActionType.Needs needs) {
        return needs == ActionType.Needs.PARTICLES || super.meets(needs);
    }

    @Override
    Node create(Spec<?> spec, Vec2 size, Pictures<?> pictures) {
        String path = spec.get(NodeFields.EFFECT);
        ParticleSystem emitter = new ParticleSystem(path.isEmpty() ? ParticleEffect.NONE : pictures.effect(path));
        emitter.setSeed(spec.get(NodeFields.SEED));
        emitter.setPositionType(NodeFields.positionTypeOf(spec));
        emitter.rewind(spec.get(NodeFields.EMITTING));
        return emitter;
    }

    @Override
    public <P> List<Figure<P>> figures(NodeState node, Pictures<P> pictures, double scale) {
        return List.of();
    }
}
