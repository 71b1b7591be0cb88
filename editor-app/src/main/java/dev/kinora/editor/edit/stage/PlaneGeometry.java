package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Vec2;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;

/** Plane geometry that {@link Vec2} lacks. */
public final class PlaneGeometry {
    private PlaneGeometry() {}

    public static double dot(Vec2 one, Vec2 other) {
        return (double) one.x() * other.x() + (double) one.y() * other.y();
    }

    public static double length(Vec2 offset) {
        return Math.hypot(offset.x(), offset.y());
    }

    public static double distance(Vec2 one, Vec2 other) {
        return length(one.minus(other));
    }

    public static boolean isFinite(Vec2 point) {
        return Float.isFinite(point.x()) && Float.isFinite(point.y());
    }

    /** An offset of that length in the same direction. A zero offset stays zero. */
    public static Vec2 withLength(Vec2 offset, double length) {
        return offset.equals(Vec2.ZERO) ? offset : offset.times((float) (length / length(offset)));
    }

    public static Vec2 between(Vec2 from, Vec2 to, double fraction) {
        return from.plus(to.minus(from).times((float) fraction));
    }

    /** The length of an offset's projection on {@code direction}, in multiples of that direction. */
    static double projection(Vec2 offset, Vec2 direction) {
        return direction.equals(Vec2.ZERO) ? 0 : dot(offset, direction) / dot(direction, direction);
    }

    public static double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
        double fraction = Math.max(0, Math.min(1, projection(point.minus(from), to.minus(from))));
        return distance(point, between(from, to, fraction));
    }

    /** The candidate nearest to a point, if it is within {@code radius}. The first wins a tie. */
    public static <T> Optional<T> nearest(
            Collection<T> candidates, Function<T, Vec2> place, Vec2 point, double radius) {
        return candidates.stream()
                .filter(candidate -> distance(place.apply(candidate), point) <= radius)
                .min(Comparator.comparingDouble(candidate -> distance(place.apply(candidate), point)));
    }
}
