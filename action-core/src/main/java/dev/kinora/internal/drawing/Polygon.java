package dev.kinora.internal.drawing;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** An area to which drawing is confined. */
public record Polygon(List<Vec2> corners) {
    public static final Polygon UNIT_SQUARE = rectangle(0, 0, 1, 1);

    public static Polygon rectangle(float left, float bottom, float right, float top) {
        return new Polygon(
                List.of(new Vec2(left, bottom), new Vec2(right, bottom), new Vec2(right, top), new Vec2(left, top)));
    }

    public Polygon mapped(Matrix matrix) {
        return new Polygon(corners.stream().map(matrix::apply).toList());
    }

    /** Whether it has no area, or none that a number can hold. */
    public boolean isEmpty() {
        double area = signedArea();
        return area == 0 || !Double.isFinite(area);
    }

    /** A point is inside if a ray from it to the right crosses an odd number of sides. */
    public boolean contains(Vec2 point) {
        boolean inside = false;
        for (int side = 0; side < corners.size(); side++) {
            Vec2 from = corners.get(side);
            Vec2 to = next(corners, side);
            if ((from.y() > point.y()) != (to.y() > point.y())) {
                inside ^= cross(to.minus(from), point.minus(from)) * (to.y() - from.y()) > 0;
            }
        }
        return inside && !isEmpty();
    }

    /** The part of this that lies within a convex polygon: all that is beyond each of its sides is cut off in turn. */
    Polygon within(Polygon convex) {
        if (convex.isEmpty()) {
            return convex;
        }
        double inward = Math.signum(convex.signedArea());
        List<Vec2> kept = corners;
        for (int side = 0; side < convex.corners.size(); side++) {
            Vec2 start = convex.corners.get(side);
            Vec2 along = next(convex.corners, side).minus(start);
            kept = cut(kept, point -> inward * cross(along, point.minus(start)));
        }
        return new Polygon(kept);
    }

    /** Keeps what has a depth of zero or more. */
    private static List<Vec2> cut(List<Vec2> corners, ToDoubleFunction<Vec2> depth) {
        List<Vec2> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Vec2 from = corners.get(i);
            Vec2 to = next(corners, i);
            double fromDepth = depth.applyAsDouble(from);
            double toDepth = depth.applyAsDouble(to);
            if (fromDepth >= 0) {
                kept.add(from);
            }
            if (fromDepth * toDepth < 0) {
                kept.add(from.plus(to.minus(from).times((float) (fromDepth / (fromDepth - toDepth)))));
            }
        }
        return kept;
    }

    private double signedArea() {
        return IntStream.range(0, corners.size())
                        .mapToDouble(i -> cross(corners.get(i), next(corners, i)))
                        .sum()
                / 2;
    }

    private static Vec2 next(List<Vec2> corners, int index) {
        return corners.get((index + 1) % corners.size());
    }

    private static double cross(Vec2 a, Vec2 b) {
        return (double) a.x() * b.y() - (double) a.y() * b.x();
    }
}
