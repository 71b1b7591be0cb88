package dev.kinora.internal.check;

import dev.kinora.internal.json.Members;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Location;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A part of a document that problems can lie in. Most have none, so its location is worked out only when asked for.
 *
 * @param order a number that rises through the file
 * @param action the action that plays there, if the problem is one of playing it
 */
record ProblemSite(
        long order, Supplier<Location> place, @Nullable ResolvedAction action) {
    Location location() {
        return place.get();
    }

    /** A member or element of the value here. A block of an expansion has no place in the file but its instance's. */
    ProblemSite at(Object segment) {
        return action != null && action.instance != null
                ? this
                : new ProblemSite(order, () -> location().at(segment), action);
    }

    ProblemSite of(Field<?> field) {
        return field.isArgument() ? at(Members.ARGUMENTS).at(field.parameterName()) : at(field.name());
    }
}
