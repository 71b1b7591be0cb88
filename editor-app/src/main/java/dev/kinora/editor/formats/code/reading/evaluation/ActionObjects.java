package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.IdentityHashMap;

/** Makes action objects, within the limits, and finds an action for any value that the code passes as one. */
public final class ActionObjects {
    /** What making a block costs, in steps of reading. */
    static final int STEPS_A_BLOCK = 10;

    /** Of a tree whose parts may be shared, counted as if they were not. */
    private record Measure(long blocks, int depth) {}

    private final ReaderState reading;
    private final IdentityHashMap<ActionSpec, Measure> measures = new IdentityHashMap<>();

    ActionObjects(ReaderState reading) {
        this.reading = reading;
    }

    ActionObject made(ActionSpec spec, int line) {
        check(spec, line);
        ActionObject built = new ActionObject(spec, line);
        reading.play.made.add(built);
        return built;
    }

    /** Refuses an action that is past a limit, and else returns how many blocks it has. */
    int check(ActionSpec spec, int line) {
        Measure measure = measure(spec);
        reading.limits.checkAction(measure.blocks(), measure.depth(), line);
        reading.limits.spend(spec.children().size() + STEPS_A_BLOCK, line);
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

    /** The action that a value gives to one which starts it on its own. */
    ActionSpec whole(Value value, int line) {
        if (!(value instanceof ActionObject built)) {
            return standIn(value, line);
        }
        built.used = true;
        built.held = true;
        return built.spec();
    }

    /** The action that a value gives to one which plays it as a part. */
    ActionSpec part(Value value, int line) {
        ActionSpec spec = whole(value, line);
        while (spec.type().base() == ActionType.Base.UNTIMED) {
            reading.notes.add(line, "only-outermost", spec.type().name());
            spec = spec.has(Fields.ACTION)
                    ? spec.get(Fields.ACTION)
                    : pause(0, spec.type().name());
        }
        return spec;
    }

    /** A wait, as long as a parameter says, in the place of an action that is not known. */
    ActionSpec standIn(Value value, int line) {
        UnknownValue unknown =
                value instanceof UnknownValue given ? given : UnknownValue.of(GeometryValues.describe(value));
        String name = unknown.name().isEmpty() ? "action" : unknown.name();
        return reading.parameters.bindStandIn(pause(0, CodeNotes.quote(name)), unknown.called(name + "Duration"), line);
    }

    public static ActionSpec pause(float seconds, String label) {
        return ActionSpec.of(Catalog.DELAY_TIME).with(Fields.DURATION, seconds).with(Fields.LABEL, label);
    }
}
