package dev.kinora.internal.drawing;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.Optional;

/** The factors with which the engine draws an effect's particles. */
public final class ParticleBlend {
    /** With numbers that OpenGL refuses, the engine keeps whatever blend came before. This one is the commonest. */
    private static final Blend STAND_IN = new Blend(BlendFactor.SRC_ALPHA, BlendFactor.ONE, false);

    private ParticleBlend() {}

    public static Blend of(ParticleEffect effect, boolean premultipliedTexture) {
        Blend blend = stated(effect).orElse(STAND_IN);
        boolean normal = blend.source() == BlendFactor.ONE && blend.destination() == BlendFactor.ONE_MINUS_SRC_ALPHA;
        return normal && !premultipliedTexture ? new Blend(BlendFactor.SRC_ALPHA, blend.destination(), false) : blend;
    }

    /** The effect's own pair, if both numbers are OpenGL's. */
    public static Optional<Blend> stated(ParticleEffect effect) {
        return BlendFactor.ofGl(effect.getWhole(EffectKey.BLEND_SOURCE))
                .flatMap(source -> BlendFactor.ofGl(effect.getWhole(EffectKey.BLEND_DESTINATION))
                        .map(destination -> new Blend(source, destination, false)));
    }
}
