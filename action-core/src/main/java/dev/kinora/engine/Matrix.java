package dev.kinora.engine;

import java.util.Optional;

/** An affine map: (x, y) goes to (a x + c y + tx, b x + d y + ty). The order is that of JavaFX's and Java2D's setters. */
public record Matrix(double a, double b, double c, double d, double tx, double ty) {
    /** The map that changes nothing. */
    public static final Matrix IDENTITY = new Matrix(1, 0, 0, 1, 0, 0);

    private static final double RADIANS_PER_DEGREE = 0.01745329252;

    /** Below this, a map squeezes any shape to less than can be seen or undone. */
    private static final double LEAST_AREA = 1e-18;

    /** The map that moves by (x, y). */
    public static Matrix translation(double x, double y) {
        return new Matrix(1, 0, 0, 1, x, y);
    }

    /** The map that scales about the origin. */
    public static Matrix scaling(double x, double y) {
        return new Matrix(x, 0, 0, y, 0, 0);
    }

    /** The map from a stage of that height, with y up, to a surface with y down, at {@code scale} pixels to a unit. */
    public static Matrix yDown(double height, double scale) {
        return new Matrix(scale, 0, 0, -scale, 0, height * scale);
    }

    /**
     * The map from a node's own coordinates to its parent's. Angles are degrees, as {@link Node} has them.
     *
     * @param pivot the anchor in the node's own coordinates, not in shares of its size
     */
    public static Matrix ofNode(Vec2 position, Vec2 rotation, Vec2 scale, Vec2 skew, Vec2 pivot) {
        double turnX = rotation.x() * RADIANS_PER_DEGREE;
        double turnY = rotation.y() * RADIANS_PER_DEGREE;
        Matrix placed = new Matrix(
                Math.cos(turnY) * scale.x(),
                -Math.sin(turnY) * scale.x(),
                Math.sin(turnX) * scale.y(),
                Math.cos(turnX) * scale.y(),
                position.x(),
                position.y());
        if (!skew.equals(Vec2.ZERO)) {
            placed = placed.times(new Matrix(
                    1, Math.tan(skew.y() * RADIANS_PER_DEGREE), Math.tan(skew.x() * RADIANS_PER_DEGREE), 1, 0, 0));
        }
        return placed.times(translation(-pivot.x(), -pivot.y()));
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

    /** The x that a point goes to. */
    public double x(double x, double y) {
        return a * x + c * y + tx;
    }

    /** The y that a point goes to. */
    public double y(double x, double y) {
        return b * x + d * y + ty;
    }

    /** Where a point goes to. */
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

    /** The map that undoes this one, if there is one. */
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
