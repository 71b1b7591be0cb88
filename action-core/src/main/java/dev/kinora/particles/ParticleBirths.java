package dev.kinora.particles;

import static dev.kinora.particles.ParticleColumns.ANGLE;
import static dev.kinora.particles.ParticleColumns.LIFE;
import static dev.kinora.particles.ParticleColumns.RADIAL;
import static dev.kinora.particles.ParticleColumns.RADIUS;
import static dev.kinora.particles.ParticleColumns.RADIUS_SLOPE;
import static dev.kinora.particles.ParticleColumns.RED;
import static dev.kinora.particles.ParticleColumns.ROTATION;
import static dev.kinora.particles.ParticleColumns.SIZE;
import static dev.kinora.particles.ParticleColumns.SLOPE;
import static dev.kinora.particles.ParticleColumns.TANGENTIAL;
import static dev.kinora.particles.ParticleColumns.TURN;
import static dev.kinora.particles.ParticleColumns.VELOCITY_X;
import static dev.kinora.particles.ParticleColumns.VELOCITY_Y;
import static dev.kinora.particles.ParticleColumns.X;
import static dev.kinora.particles.ParticleColumns.Y;

import dev.kinora.internal.math.FloatMath;
import java.util.Arrays;

/** Gives a batch of new particles their values, drawing random numbers in the engine's order. */
final class ParticleBirths {
    private static final float RADIANS_PER_DEGREE = 0.017453292f;
    private static final float DEGREES_PER_RADIAN = 57.29578f;

    /** An end size or radius that means the same as at the start. */
    private static final float UNCHANGED = -1;

    private static final EffectKey[] START_COLOR = {
        EffectKey.START_RED, EffectKey.START_GREEN, EffectKey.START_BLUE, EffectKey.START_ALPHA
    };
    private static final EffectKey[] FINISH_COLOR = {
        EffectKey.FINISH_RED, EffectKey.FINISH_GREEN, EffectKey.FINISH_BLUE, EffectKey.FINISH_ALPHA
    };

    private final ParticleEffect effect;
    private float[][] columns = {};
    private int random;
    private int from;
    private int to;

    ParticleBirths(ParticleEffect effect) {
        this.effect = effect;
    }

    /** The first state of the random numbers for an emitter's batch, counted from 1. */
    static int seedOf(int seed, int batch) {
        int mixed = seed + batch * 0x9E3779B9;
        mixed = (mixed ^ (mixed >>> 16)) * 0x85EBCA6B;
        mixed = (mixed ^ (mixed >>> 13)) * 0xC2B2AE35;
        return (mixed ^ (mixed >>> 16)) >>> 1;
    }

    /** Fills the places from {@code first} up to {@code end}. */
    void fill(float[][] particles, int first, int end, int batchSeed) {
        columns = particles;
        from = first;
        to = end;
        random = batchSeed;
        sample(LIFE, EffectKey.LIFESPAN, 0, Float.POSITIVE_INFINITY);
        scatter(X, effect.get(EffectKey.SOURCE_VARIANCE_X));
        scatter(Y, effect.get(EffectKey.SOURCE_VARIANCE_Y));
        for (int channel = 0; channel < START_COLOR.length; channel++) {
            sample(RED + channel, START_COLOR[channel], 0, 1);
        }
        for (int channel = 0; channel < FINISH_COLOR.length; channel++) {
            sampleSlope(RED + channel, RED + channel + SLOPE, FINISH_COLOR[channel], 0, 1);
        }
        sample(SIZE, EffectKey.START_SIZE, 0, Float.POSITIVE_INFINITY);
        sampleSlopeUnlessUnchanged(SIZE, SIZE + SLOPE, EffectKey.FINISH_SIZE, 0);
        sample(ROTATION, EffectKey.START_ROTATION);
        sampleSlope(
                ROTATION,
                ROTATION + SLOPE,
                EffectKey.FINISH_ROTATION,
                Float.NEGATIVE_INFINITY,
                Float.POSITIVE_INFINITY);
        if (effect.getWhole(EffectKey.EMITTER_TYPE) == 0) {
            fillGravityMode();
        } else {
            fillRadiusMode();
        }
    }

    private void fillGravityMode() {
        sample(RADIAL, EffectKey.RADIAL_ACCELERATION);
        sample(TANGENTIAL, EffectKey.TANGENTIAL_ACCELERATION);
        for (int i = from; i < to; i++) {
            float angle = varied(EffectKey.ANGLE) * RADIANS_PER_DEGREE;
            float speed = varied(EffectKey.SPEED);
            float velocityX = FloatMath.cos(angle) * speed;
            float velocityY = FloatMath.sin(angle) * speed;
            columns[VELOCITY_X][i] = velocityX;
            columns[VELOCITY_Y][i] = velocityY;
            if (effect.getFlag(EffectKey.ROTATION_IS_DIRECTION)) {
                columns[ROTATION][i] = -(float) Math.atan2(velocityY, velocityX) * DEGREES_PER_RADIAN;
            }
        }
    }

    private void fillRadiusMode() {
        sample(RADIUS, EffectKey.START_RADIUS);
        sampleRadians(ANGLE, EffectKey.ANGLE);
        sampleRadians(TURN, EffectKey.ROTATE_PER_SECOND);
        sampleSlopeUnlessUnchanged(RADIUS, RADIUS_SLOPE, EffectKey.END_RADIUS, Float.NEGATIVE_INFINITY);
    }

    private void scatter(int column, float variance) {
        for (int i = from; i < to; i++) {
            columns[column][i] = variance * next();
        }
    }

    private void sampleRadians(int column, EffectKey key) {
        for (int i = from; i < to; i++) {
            columns[column][i] = varied(key) * RADIANS_PER_DEGREE;
        }
    }

    private void sample(int column, EffectKey key) {
        sample(column, key, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
    }

    private void sample(int column, EffectKey key, float least, float most) {
        for (int i = from; i < to; i++) {
            float value = varied(key);
            columns[column][i] = value < least ? least : value > most ? most : value;
        }
    }

    private void sampleSlopeUnlessUnchanged(int column, int slope, EffectKey end, float least) {
        if (effect.get(end) == UNCHANGED) {
            Arrays.fill(columns[slope], from, to, 0);
        } else {
            sampleSlope(column, slope, end, least, Float.POSITIVE_INFINITY);
        }
    }

    private void sampleSlope(int column, int slope, EffectKey end, float least, float most) {
        sample(slope, end, least, most);
        for (int i = from; i < to; i++) {
            columns[slope][i] = (columns[slope][i] - columns[column][i]) / columns[LIFE][i];
        }
    }

    private float varied(EffectKey key) {
        return effect.get(key) + effect.varianceOf(key) * next();
    }

    /** From -1 up to 1. */
    private float next() {
        random = random * 134_775_813 + 1;
        return (random & 0x7fff) / 16_384f - 1;
    }
}
