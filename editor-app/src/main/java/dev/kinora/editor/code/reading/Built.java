package dev.kinora.editor.code.reading;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** One action object of the code. Like the engine's, it can still be changed through any variable that holds it. */
final class Built implements Value {
    final int line;

    /** The first variable that held it, or empty. */
    String name = "";

    /** Whether the code has run it, or made another action of it. */
    boolean used;

    /** Whether another action holds it, and so will not see a later change. */
    boolean held;

    OptionalInt tag = OptionalInt.empty();
    ActionSpec core;

    /** What JavaScript's methods have put round the core, in whatever order they were called. */
    List<ActionSpec> eases = List.of();

    final List<ActionSpec> wrappers = new ArrayList<>();

    Built(ActionSpec core, int line) {
        this.core = core;
        this.line = line;
    }

    ActionSpec spec() {
        ActionSpec spec = core;
        for (int index = eases.size() - 1; index >= 0; index--) {
            spec = holding(eases.get(index), spec);
        }
        for (ActionSpec wrapper : wrappers) {
            spec = holding(wrapper, spec);
        }
        return spec;
    }

    /** An instant goes into a {@code Sequence} where the holder needs an interval. */
    static ActionSpec holding(ActionSpec holder, ActionSpec action) {
        boolean needsInterval = holder.is(Trait.HOLDS_INTERVAL_ONLY) && action.isInstant();
        return holder.with(
                Fields.ACTION,
                needsInterval ? ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, List.of(action)) : action);
    }
}
