package dev.kinora.particles;

import static dev.kinora.particles.ParticleColumns.ANGLE;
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

/** Advances living particles. The loops are small and plain, so that the compiler turns them into vector code. */
final class ParticleMotion {
    private final boolean circles;
    private final boolean pulledByEmitter;
    private final float gravityX;
    private final float gravityY;
    private final float flip;

    ParticleMotion(ParticleEffect effect) {
        circles = effect.getWhole(EffectKey.EMITTER_TYPE) == 1;
        pulledByEmitter = effect.get(EffectKey.RADIAL_ACCELERATION) != 0
                || effect.get(EffectKey.RADIAL_ACCELERATION_VARIANCE) != 0
                || effect.get(EffectKey.TANGENTIAL_ACCELERATION) != 0
                || effect.get(EffectKey.TANGENTIAL_ACCELERATION_VARIANCE) != 0;
        gravityX = effect.get(EffectKey.GRAVITY_X);
        gravityY = effect.get(EffectKey.GRAVITY_Y);
        flip = effect.get(EffectKey.Y_FLIPPED);
    }

    void advance(float[][] columns, int count, float dt) {
        if (circles) {
            circle(columns, count, dt);
        } else {
            fly(columns, count, dt);
        }
        for (int column = RED; column <= ROTATION; column++) {
            gain(columns[column], columns[column + SLOPE], count, dt);
        }
        float[] sizes = columns[SIZE];
        for (int i = 0; i < count; i++) {
            sizes[i] = Math.max(0, sizes[i]);
        }
    }

    private void fly(float[][] columns, int count, float dt) {
        if (pulledByEmitter) {
            pull(columns, count, dt);
        } else {
            add(columns[VELOCITY_X], count, gravityX * dt);
            add(columns[VELOCITY_Y], count, gravityY * dt);
        }
        travel(columns[X], columns[VELOCITY_X], count, dt, flip);
        travel(columns[Y], columns[VELOCITY_Y], count, dt, flip);
    }

    private void pull(float[][] columns, int count, float dt) {
        float[] xs = columns[X];
        float[] ys = columns[Y];
        float[] velocitiesX = columns[VELOCITY_X];
        float[] velocitiesY = columns[VELOCITY_Y];
        float[] radial = columns[RADIAL];
        float[] tangential = columns[TANGENTIAL];
        for (int i = 0; i < count; i++) {
            float square = xs[i] * xs[i] + ys[i] * ys[i];
            // The engine finds no direction for a particle that is exactly 1 away.
            float inverse = square == 0 || square == 1 ? 0 : 1 / FloatMath.sqrt(square);
            float outX = xs[i] * inverse;
            float outY = ys[i] * inverse;
            velocitiesX[i] += (outX * radial[i] - outY * tangential[i] + gravityX) * dt;
            velocitiesY[i] += (outY * radial[i] + outX * tangential[i] + gravityY) * dt;
        }
    }

    private void circle(float[][] columns, int count, float dt) {
        float[] xs = columns[X];
        float[] ys = columns[Y];
        float[] angles = columns[ANGLE];
        float[] radii = columns[RADIUS];
        gain(angles, columns[TURN], count, dt);
        gain(radii, columns[RADIUS_SLOPE], count, dt);
        for (int i = 0; i < count; i++) {
            xs[i] = -FloatMath.cos(angles[i]) * radii[i];
            ys[i] = -FloatMath.sin(angles[i]) * radii[i] * flip;
        }
    }

    static void add(float[] values, int count, float change) {
        for (int i = 0; i < count; i++) {
            values[i] += change;
        }
    }

    private static void gain(float[] values, float[] slopes, int count, float dt) {
        for (int i = 0; i < count; i++) {
            values[i] += slopes[i] * dt;
        }
    }

    private static void travel(float[] places, float[] velocities, int count, float dt, float flip) {
        for (int i = 0; i < count; i++) {
            places[i] += velocities[i] * dt * flip;
        }
    }
}
