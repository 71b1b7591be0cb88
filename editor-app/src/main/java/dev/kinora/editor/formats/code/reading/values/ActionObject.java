package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** One action object of the code. Like the engine's, it can still be changed through any variable that holds it. */
public final class ActionObject implements Value {
    public final int line;

    /** The first variable that held it, or empty. */
    public String name = "";

    /** Whether the code has run it, or made another action of it. */
    public boolean used;

    /** Whether another action holds it, and so will not see a later change. */
    public boolean held;

    /** The action objects that it was made of, and that the engine does not copy. */
    public List<ActionObject> parts = List.of();

    public OptionalInt tag = OptionalInt.empty();

    /** How the code spells a tag whose value only the game knows, or empty. */
    public String tagName = "";

    public ActionSpec core;

    /** What JavaScript's methods have put round the core, in whatever order they were called. */
    public List<ActionSpec> eases = List.of();

    public final List<ActionSpec> wrappers = new ArrayList<>();

    public ActionObject(ActionSpec core, int line) {
        this.core = core;
        this.line = line;
    }

    public boolean hasTag(Value given) {
        return given instanceof Num number
                ? tag.equals(OptionalInt.of((int) number.value()))
                : tagName.equals(GeometryValues.describe(given));
    }

    public ActionSpec spec() {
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
    public static ActionSpec holding(ActionSpec holder, ActionSpec action) {
        boolean needsInterval = holder.is(Trait.HOLDS_INTERVAL_ONLY) && action.isInstant();
        return holder.with(Fields.ACTION, needsInterval ? ActionSpec.sequence(List.of(action)) : action);
    }
}
