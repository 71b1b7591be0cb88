package dev.kinora.easing;

/** Bends an action's time. {@link Curves} has the engine's curves; a lambda makes one of your own. */
@FunctionalInterface
public interface Curve {
    /**
     * Returns the progress at time {@code t}. Both run from 0 to 1, but neither is clamped: a curve may overshoot, and
     * so may be handed a time outside that range by a curve around it.
     */
    float apply(float t);

    /**
     * Returns the curve that a reversed ease uses. By default that is the mirror image, which retraces this curve;
     * some of the engine's own answer otherwise, as {@link Curves} tells.
     */
    default Curve reverse() {
        return t -> 1 - apply(1 - t);
    }
}
