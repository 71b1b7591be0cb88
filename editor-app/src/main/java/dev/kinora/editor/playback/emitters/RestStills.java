package dev.kinora.editor.playback.emitters;

import dev.kinora.editor.assets.LruCache;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.Emission;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.ParticleEffect;

/**
 * What emitters show at Rest, where no time has passed and so no particle lives: a still of the effect at about its
 * fullest, whether or not the emitter starts out emitting. Safe on any thread.
 */
public final class RestStills {
    private static final int BYTES_A_PARTICLE = 48;
    private static final int OVERHEAD_BYTES = 400;
    private static final float TICK = 1f / 60;

    /** A slow effect takes longer ticks, so that a still is always quick to make. */
    private static final int MAX_TICKS = 90;

    /** How far into its particles' lives a burst is shown: spread out, but not yet faded. */
    private static final float BURST_AGE = 0.3f;

    private record StillKey(ParticleEffect effect, int seed) {}

    private final LruCache<StillKey, ParticleBatch> stills = new LruCache<>(
            2L * BYTES_A_PARTICLE * ParticleEffect.MAX_PARTICLES_IN_DOCUMENT,
            still -> OVERHEAD_BYTES + (long) BYTES_A_PARTICLE * still.getCount());

    public ParticleBatch of(EmitterInput emitter) {
        return stills.get(new StillKey(emitter.effect(), emitter.seed()), () -> play(emitter.effect(), emitter.seed()));
    }

    private static ParticleBatch play(ParticleEffect effect, int seed) {
        float life = (effect.get(EffectKey.LIFESPAN) + effect.getLongestLife()) / 2;
        float duration = effect.isEndless() ? life : Math.max(0, effect.get(EffectKey.DURATION));
        float seconds = duration < life ? duration + BURST_AGE * (life - duration) : life;
        int ticks = Math.max(1, Math.min(MAX_TICKS, Math.round(seconds / TICK)));
        Emission emission = new Emission(effect, seed);
        for (int tick = 0; tick < ticks; tick++) {
            emission.update(Math.max(TICK, seconds / ticks), 0, 0);
        }
        return emission.getParticles();
    }
}
