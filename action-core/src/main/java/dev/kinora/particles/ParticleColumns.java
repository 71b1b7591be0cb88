package dev.kinora.particles;

/** A list of particles as one array for each of their values, over which the processor can work several at a time. */
final class ParticleColumns {
    // What drawing needs comes first.
    static final int X = 0;
    static final int Y = 1;

    /** Where the emitter was at the birth. */
    static final int BIRTH_X = 2;

    static final int BIRTH_Y = 3;

    /** The number of the update that gave birth, from 0. */
    static final int BIRTH_UPDATE = 4;

    static final int RED = 5;
    static final int GREEN = 6;
    static final int BLUE = 7;
    static final int ALPHA = 8;
    static final int SIZE = 9;
    static final int ROTATION = 10;
    static final int DRAWN = 11;

    /** Added to a column from {@link #RED} to {@link #ROTATION}, it gives the column of its change in a second. */
    static final int SLOPE = DRAWN - RED;

    static final int LIFE = 17;

    static final int VELOCITY_X = 18;
    static final int VELOCITY_Y = 19;
    static final int RADIAL = 20;
    static final int TANGENTIAL = 21;

    // Radius mode has other uses for the columns of gravity mode.
    static final int ANGLE = 18;
    static final int TURN = 19;
    static final int RADIUS = 20;
    static final int RADIUS_SLOPE = 21;

    static final int ALL = 22;

    private ParticleColumns() {}

    /** The first {@code width} columns of the first {@code count} particles, with room for {@code room} of them. */
    static float[][] copy(float[][] columns, int width, int count, int room) {
        float[][] copy = new float[width][room];
        for (int column = 0; column < width; column++) {
            System.arraycopy(columns[column], 0, copy[column], 0, count);
        }
        return copy;
    }
}
