package dev.kinora.engine;

import java.util.Optional;

/** An affine map: (x, y) goes to (a x + c y + tx, b x + d y + ty). The order is that of JavaFX's and Java2D's setters. */
public record Matrix(double a, double b, double c, double d, double tx, double ty) {
    public static final Matrix IDENTITY = new Matrix(1, 0, 0, 1, 0, 0);

    /** Below this, a map squeezes any shape to less than can be seen or undone. */
    private static final double LEAST_AREA = 1e-18;

    public static Matrix translation(double x, double y) {
        return new Matrix(1, 0, 0, 1, x, y);
    }

    public static Matrix scaling(double x, double y) {
        return new Matrix(x, 0, 0, y, 0, 0);
    }

    /** The map that applies {@code first} and then this one. */
    public Matrix times(Matrix first) {
        return new Matrix(
                a * first.a + c * first.b,
                b * first.a + d * first.b,
                a * first.c + c * first.d,
                b * first.c + d * first.d,
                x(first.tx, first.ty),
                y(first.tx, first.ty));
    }

    public double x(double x, double y) {
        return a * x + c * y + tx;
    }

    public double y(double x, double y) {
        return b * x + d * y + ty;
    }

    public Vec2 apply(Vec2 point) {
        return new Vec2((float) x(point.x(), point.y()), (float) y(point.x(), point.y()));
    }

    /** Maps a difference of points, which the translation does not affect. */
    public Vec2 applyToOffset(Vec2 offset) {
        return new Matrix(a, b, c, d, 0, 0).apply(offset);
    }

    /** Negative if the map mirrors. */
    public double determinant() {
        return a * d - b * c;
    }

    /** False for a scale of zero, and for the NaN that some curves lead to. */
    public boolean isInvertible() {
        return Math.abs(determinant()) > LEAST_AREA && Double.isFinite(determinant() + tx + ty);
    }

    public Optional<Matrix> inverse() {
        double area = determinant();
        return isInvertible()
                ? Optional.of(new Matrix(
                        d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area))
                : Optional.empty();
    }

    /** The length of the longer of the two mapped axes. */
    public double largestScale() {
        return Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    }
}
