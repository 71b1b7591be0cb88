package dev.kinora.internal.check;

import dev.kinora.internal.text.Location;
import java.util.function.Supplier;

/**
 * A part of a document that problems can lie in. Most have none, so its location is worked out only when asked for.
 *
 * @param order a number that rises through the file
 */
record ProblemSite(long order, Supplier<Location> place) {
    Location location() {
        return place.get();
    }

    /** A member or element of the value here. */
    ProblemSite at(Object segment) {
        return new ProblemSite(order, () -> location().at(segment));
    }
}
