package dev.kinora.internal.kinds;

import dev.kinora.draw.Blend;
import dev.kinora.draw.ParticleTexture;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Node;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.drawing.ParticleBlend;
import dev.kinora.internal.kinds.NodeChannels.Channel;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.particles.ParticleSystem;
import java.util.ArrayList;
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
        ParticleBatch particles = node.particles();
        if (particles.getCount() == 0) {
            return List.of();
        }
        String effect = node.get(NodeFields.EFFECT);
        ParticleTexture<P> texture = effect.isEmpty() ? ParticleTexture.whiteSquare() : pictures.texture(effect);
        P picture = texture.picture();
        Matrix placement = picture == null ? Matrix.IDENTITY : pictures.placement(picture);
        Blend blend = ParticleBlend.of(particles.getEffect(), texture.premultiplied());
        List<Figure<P>> figures = new ArrayList<>(particles.getCount());
        for (int index = 0; index < particles.getCount(); index++) {
            int color = particles.getColor(index, texture.premultiplied());
            Matrix matrix = squareOf(particles, index).times(placement);
            figures.add(new Figure<>(matrix, picture, false, null, Rgb.of(color & 0xffffff), color >>> 24, blend));
        }
        return figures;
    }

    /** Takes the unit square, with y up, to a particle's square in the emitter's own space. */
    private static Matrix squareOf(ParticleBatch particles, int index) {
        double turn = Math.toRadians(particles.getRotation(index));
        double cos = Math.cos(turn) * particles.getSize(index);
        double sin = Math.sin(turn) * particles.getSize(index);
        return new Matrix(
                cos, -sin, sin, cos, particles.getX(index) - (cos + sin) / 2, particles.getY(index) - (cos - sin) / 2);
    }
}
