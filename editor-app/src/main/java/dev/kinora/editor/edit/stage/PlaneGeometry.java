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

    /** An offset of that length in the same direction. No offset stays none. */
    public static Vec2 withLength(Vec2 offset, double length) {
        return offset.equals(Vec2.ZERO) ? offset : offset.times((float) (length / length(offset)));
    }

    public static Vec2 between(Vec2 from, Vec2 to, double part) {
        return from.plus(to.minus(from).times((float) part));
    }

    /** How many times {@code direction} fits into the shadow that an offset casts on it. */
    public static double along(Vec2 offset, Vec2 direction) {
        return direction.equals(Vec2.ZERO) ? 0 : dot(offset, direction) / dot(direction, direction);
    }

    public static double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
        double part = Math.max(0, Math.min(1, along(point.minus(from), to.minus(from))));
        return distance(point, between(from, to, part));
    }

    /** Of the candidates within reach of a point, the nearest. Of equally near ones, the first. */
    public static <T> Optional<T> nearest(Collection<T> candidates, Function<T, Vec2> place, Vec2 point, double reach) {
        return candidates.stream()
                .filter(candidate -> distance(place.apply(candidate), point) <= reach)
                .min(Comparator.comparingDouble(candidate -> distance(place.apply(candidate), point)));
    }
}
