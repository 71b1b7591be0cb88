package dev.kinora.internal.spec;

/** Four numbers: a box as x, y, width and height, or the values of a curve. */
public record Quad(float a, float b, float c, float d) {
    public static final Quad ZERO = new Quad(0, 0, 0, 0);

    /** Files have no negative zero. */
    public Quad {
        a += 0f;
        b += 0f;
        c += 0f;
        d += 0f;
    }
}
