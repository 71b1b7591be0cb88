package dev.kinora.internal.check;

import java.util.function.Supplier;

/** A part of a document that problems can lie in. Most have none, so its location is worked out only when asked for. */
interface Site {
    Location location();

    /** A number that rises through the file. */
    int order();

    /** The in-memory id of the action that this is part of, or {@link Location#NO_BLOCK}. */
    long action();

    /** A member or element of the value here. */
    default Site at(Object segment) {
        return new Lazy(order(), action(), () -> location().at(segment));
    }

    /** A site that is given by the way to its location. */
    record Lazy(int order, long action, Supplier<Location> place) implements Site {
        @Override
        public Location location() {
            return place.get();
        }
    }
}
