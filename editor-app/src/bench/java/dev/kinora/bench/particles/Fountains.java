package dev.kinora.bench.particles;

import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;

/** Emitters of one effect, whose particles fly, fall, grow, turn, change colour and fade. */
interface Fountains {
    int EMITTERS = 20;
    int PARTICLES = 500;
    float FRAME = 1f / 60;
    float LIFE = 2;
    float LIFE_VARIANCE = 0.5f;
    float SPEED = 150;
    float SPEED_VARIANCE = 50;
    float SPREAD = 30;
    float GRAVITY = -100;
    float START_SIZE = 10;
    float END_SIZE = 40;
    float TURN = 180;

    /** Sums over the living particles. */
    record Totals(int count, double height, double size, double rotation, double alpha) {
        static final Totals NONE = new Totals(0, 0, 0, 0, 0);

        Totals plus(double y, double side, double degrees, double opacity) {
            return new Totals(count + 1, height + y, size + side, rotation + degrees, alpha + opacity);
        }
    }

    void tick();

    Totals totals();

    static ParticleEffect effect() {
        return ParticleEffect.NONE
                .with(EffectKey.MAX_PARTICLES, PARTICLES)
                .with(EffectKey.DURATION, -1)
                .with(EffectKey.LIFESPAN, LIFE)
                .with(EffectKey.LIFESPAN_VARIANCE, LIFE_VARIANCE)
                .with(EffectKey.ANGLE, 90)
                .with(EffectKey.ANGLE_VARIANCE, SPREAD)
                .with(EffectKey.SPEED, SPEED)
                .with(EffectKey.SPEED_VARIANCE, SPEED_VARIANCE)
                .with(EffectKey.GRAVITY_Y, GRAVITY)
                .with(EffectKey.START_SIZE, START_SIZE)
                .with(EffectKey.FINISH_SIZE, END_SIZE)
                .with(EffectKey.FINISH_ROTATION, TURN)
                .with(EffectKey.START_RED, 1)
                .with(EffectKey.START_GREEN, 1)
                .with(EffectKey.START_ALPHA, 1)
                .with(EffectKey.FINISH_RED, 1)
                .with(EffectKey.BLEND_SOURCE, 770)
                .with(EffectKey.BLEND_DESTINATION, 1);
    }
}
