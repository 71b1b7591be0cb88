package dev.kinora.editor.formats.code.reading.actions;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Makes action objects, within the limits, and finds an action for any value that the code passes as one. */
public final class ActionObjects {
    /** What making a block costs, in steps of reading. */
    public static final int STEPS_A_BLOCK = 10;

    /** The size of an action tree, with shared parts counted each time that they occur. */
    private record Measure(long blocks, int depth) {}

    private final ReaderState state;
    private final IdentityHashMap<ActionSpec, Measure> measures = new IdentityHashMap<>();

    /** The parts of the action that is made next. */
    private final List<ActionObject> taken = new ArrayList<>();

    public ActionObjects(ReaderState state) {
        this.state = state;
    }

    public ActionObject create(ActionSpec spec, int line) {
        check(spec, line);
        ActionObject actionObject = new ActionObject(spec, line);
        actionObject.parts = List.copyOf(taken);
        taken.clear();
        state.animation.made.add(actionObject);
        return actionObject;
    }

    /** An action with the arguments of a call in some of its fields. */
    public ActionSpec fill(ActionSpec blank, List<Field<?>> fields, EvaluatedCall call) {
        return new ActionArguments(state, this, call).fill(blank, fields);
    }

    /** Refuses an action that is past a limit, and else returns how many blocks it has. */
    public int check(ActionSpec spec, int line) {
        Measure measure = measure(spec);
        state.limits.checkAction(measure.blocks(), measure.depth(), line);
        state.limits.spend(spec.children().size() + STEPS_A_BLOCK, line);
        return (int) measure.blocks();
    }

    private Measure measure(ActionSpec spec) {
        Measure known = measures.get(spec);
        if (known != null) {
            return known;
        }
        long blocks =
                1L + spec.get(Fields.POINTS).size() + spec.get(Fields.FRAMES).size();
        int depth = 0;
        for (ActionSpec child : spec.children()) {
            Measure measure = measure(child);
            blocks += measure.blocks();
            depth = Math.max(depth, measure.depth());
        }
        Measure measure = new Measure(blocks, depth + 1);
        measures.put(spec, measure);
        return measure;
    }

    /** The action that a value stands for, to be started on its own. */
    public ActionSpec whole(Value value, int line) {
        if (!(value instanceof ActionObject actionObject)) {
            return placeholder(value, line);
        }
        actionObject.used = true;
        actionObject.held = true;
        taken.add(actionObject);
        return actionObject.spec();
    }

    /** The action that a value stands for, to be played inside a container. */
    public ActionSpec part(Value value, int line) {
        ActionSpec spec = whole(value, line);
        while (spec.type().base() == ActionType.Base.UNTIMED) {
            state.notes.add(line, "only-outermost", spec.type().name());
            spec = spec.has(Fields.ACTION)
                    ? spec.get(Fields.ACTION)
                    : pause(0, spec.type().name());
        }
        return spec;
    }

    /** A delay in place of an unknown action, with a parameter for its duration. */
    public ActionSpec placeholder(Value value, int line) {
        UnknownValue unknown =
                value instanceof UnknownValue given ? given : UnknownValue.of(GeometryValues.describe(value));
        String name = unknown.name().isEmpty() ? "action" : unknown.name();
        ActionSpec pause = pause(0, CodeNotes.quote(name));
        return state.parameters.bind(pause, Fields.DURATION, unknown.called(name + "Duration"), line, "unknown-action");
    }

    public static ActionSpec pause(float seconds, String label) {
        return ActionSpec.delay(seconds).with(Fields.LABEL, label);
    }
}
