package dev.kinora.particles;

import static dev.kinora.particles.ParticleColumns.ALPHA;
import static dev.kinora.particles.ParticleColumns.BIRTH_UPDATE;
import static dev.kinora.particles.ParticleColumns.BIRTH_X;
import static dev.kinora.particles.ParticleColumns.BIRTH_Y;
import static dev.kinora.particles.ParticleColumns.BLUE;
import static dev.kinora.particles.ParticleColumns.DRAWN;
import static dev.kinora.particles.ParticleColumns.GREEN;
import static dev.kinora.particles.ParticleColumns.RED;
import static dev.kinora.particles.ParticleColumns.ROTATION;
import static dev.kinora.particles.ParticleColumns.SIZE;
import static dev.kinora.particles.ParticleColumns.X;
import static dev.kinora.particles.ParticleColumns.Y;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.function.IntFunction;

/**
 * An emitter's living particles at one moment, by their index in the order of drawing. It is immutable, and has no
 * object for a particle. Each is a square that the effect's whole texture fills.
 */
public final class ParticleBatch {
    /** No particles. */
    public static final ParticleBatch EMPTY = new ParticleBatch(ParticleEffect.NONE, new float[DRAWN][0]);

    private static final double RADIANS_PER_DEGREE = 0.01745329252;

    private final ParticleEffect effect;
    private final float[][] columns;
    private final Matrix world;

    /** Takes a particle's birthplace to how far it is shifted in the emitter's own space, and on the stage. */
    private final Matrix ownShift;

    private final Matrix worldShift;

    ParticleBatch(ParticleEffect effect, float[][] columns) {
        this(effect, columns, Matrix.IDENTITY, Matrix.IDENTITY, Matrix.IDENTITY);
    }

    private ParticleBatch(ParticleEffect effect, float[][] columns, Matrix world, Matrix ownShift, Matrix worldShift) {
        this.effect = effect;
        this.columns = columns;
        this.world = world;
        this.ownShift = ownShift;
        this.worldShift = worldShift;
    }

    /** Returns the same particles for an emitter that now has this map to the stage, and this position in its parent. */
    public ParticleBatch placed(PositionType type, Matrix toWorld, Vec2 position) {
        Matrix none = Matrix.scaling(0, 0);
        Matrix turn = new Matrix(toWorld.a(), toWorld.b(), toWorld.c(), toWorld.d(), 0, 0);
        return switch (type) {
            case GROUPED -> new ParticleBatch(effect, columns, toWorld, none, none);
            case RELATIVE -> {
                Matrix shift = Matrix.translation(-position.x(), -position.y());
                yield new ParticleBatch(effect, columns, toWorld, shift, turn.times(shift));
            }
            case FREE ->
                new ParticleBatch(
                        effect,
                        columns,
                        toWorld,
                        toWorld.inverse().orElse(none),
                        Matrix.translation(-toWorld.tx(), -toWorld.ty()));
        };
    }

    /**
     * Returns the same particles with other birthplaces: where the emitter's origin was on the stage or, if it is
     * {@link PositionType#RELATIVE}, its position. Nothing else about a particle depends on where its emitter is.
     *
     * @param places gives the place for the number of an {@link Emission}'s update, from 0
     */
    public ParticleBatch bornAt(IntFunction<Vec2> places) {
        float[][] moved = columns.clone();
        moved[BIRTH_X] = new float[getCount()];
        moved[BIRTH_Y] = new float[getCount()];
        for (int i = 0; i < getCount(); i++) {
            Vec2 place = places.apply((int) columns[BIRTH_UPDATE][i]);
            moved[BIRTH_X][i] = place.x();
            moved[BIRTH_Y][i] = place.y();
        }
        return new ParticleBatch(effect, moved, world, ownShift, worldShift);
    }

    /** Returns the effect, which has the texture and the blend. */
    public ParticleEffect getEffect() {
        return effect;
    }

    /** Returns how many particles there are. */
    public int getCount() {
        return columns[X].length;
    }

    /** Returns the map from the emitter's own space to the stage. If it has no inverse, nothing shows. */
    public Matrix getTransform() {
        return world;
    }

    /** Returns the x of a particle's centre in the emitter's own space. */
    public float getX(int index) {
        return (float) (columns[X][index] + ownShift.x(columns[BIRTH_X][index], columns[BIRTH_Y][index]));
    }

    /** Returns the y of a particle's centre in the emitter's own space. */
    public float getY(int index) {
        return (float) (columns[Y][index] + ownShift.y(columns[BIRTH_X][index], columns[BIRTH_Y][index]));
    }

    /** Returns the x of a particle's centre on the stage. */
    public float getWorldX(int index) {
        return (float) (world.x(columns[X][index], columns[Y][index])
                + worldShift.x(columns[BIRTH_X][index], columns[BIRTH_Y][index]));
    }

    /** Returns the y of a particle's centre on the stage. */
    public float getWorldY(int index) {
        return (float) (world.y(columns[X][index], columns[Y][index])
                + worldShift.y(columns[BIRTH_X][index], columns[BIRTH_Y][index]));
    }

    /** Returns the side of a particle's square in the emitter's own space. */
    public float getSize(int index) {
        return columns[SIZE][index];
    }

    /** Returns the degrees by which a particle is turned clockwise in the emitter's own space. */
    public float getRotation(int index) {
        return columns[ROTATION][index];
    }

    /**
     * Writes a particle's corners as eight floats, x then y, in the order of the texture's bottom left, bottom right,
     * top right and top left.
     *
     * @param toSurface takes the emitter's own space to that of the corners, as {@link #getTransform} does to the stage
     */
    public void getCorners(int index, Matrix toSurface, float[] into, int offset) {
        double turn = getRotation(index) * RADIANS_PER_DEGREE;
        double cos = Math.cos(turn) * getSize(index) / 2;
        double sin = Math.sin(turn) * getSize(index) / 2;
        double x = getX(index);
        double y = getY(index);
        double outX = -cos - sin;
        double outY = sin - cos;
        for (int corner = 0; corner < 4; corner++) {
            into[offset + 2 * corner] = (float) toSurface.x(x + outX, y + outY);
            into[offset + 2 * corner + 1] = (float) toSurface.y(x + outX, y + outY);
            double turnedX = -outY;
            outY = outX;
            outX = turnedX;
        }
    }

    /**
     * Returns the bytes that multiply a particle's texture, as {@code 0xAARRGGBB}. If the texture is premultiplied and
     * the effect's blend is (1, 771), the engine multiplies the colour by its alpha too.
     */
    public int getColor(int index, boolean premultipliedTexture) {
        float alpha = columns[ALPHA][index];
        float factor = premultipliedTexture
                        && effect.getWhole(EffectKey.BLEND_SOURCE) == 1
                        && effect.getWhole(EffectKey.BLEND_DESTINATION) == 771
                ? alpha
                : 1;
        return byteOf(alpha) << 24
                | byteOf(columns[RED][index] * factor) << 16
                | byteOf(columns[GREEN][index] * factor) << 8
                | byteOf(columns[BLUE][index] * factor);
    }

    private static int byteOf(float channel) {
        return (int) (channel * 255) & 0xff;
    }
}
