package dev.kinora.internal.check;

import java.util.function.Supplier;

/**
 * A part of a document that problems can lie in. Most have none, so its location is worked out only when asked for.
 *
 * @param order a number that rises through the file
 * @param action the in-memory id of the action that this is part of, or {@link Location#NO_BLOCK}
 */
record ProblemSite(long order, long action, Supplier<Location> place) {
    Location location() {
        return place.get();
    }

    /** A member or element of the value here. */
    ProblemSite at(Object segment) {
        return new ProblemSite(order, action, () -> location().at(segment));
    }
}
