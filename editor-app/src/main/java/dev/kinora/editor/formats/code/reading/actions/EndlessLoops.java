package dev.kinora.editor.formats.code.reading.actions;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Makes an endless loop of the largest count, and builds the containers that may hold one. */
public record EndlessLoops(ReaderState state, int line) {
    private static final Pattern ENDLESS = Pattern.compile(
            "(?i)U?INT(?:32)?_MAX|MAX_(?:VALUE|SAFE_INTEGER)|REPEAT_?FOREVER|numeric_limits.*max|math\\.huge|\\bInfinity\\b");

    /** The engine's counts have no sign, so -1 is the largest. */
    public static boolean isEndless(Value count) {
        return count instanceof Num number
                ? number.value() == -1 || number.value() >= Integer.MAX_VALUE
                : count instanceof UnknownValue named
                        && ENDLESS.matcher(named.source()).find();
    }

    public ActionSpec forever(ActionSpec counted) {
        ActionSpec loop = state.implied.endless(ActionSpec.of(Catalog.REPEAT_FOREVER));
        if (!counted.is(Catalog.REPEAT)) {
            return ActionObject.holding(loop, counted);
        }
        return counted.has(Fields.ACTION) ? ActionObject.holding(loop, counted.get(Fields.ACTION)) : loop;
    }

    public ActionSpec holding(ActionSpec holder, ActionSpec action) {
        if (!state.implied.isEndless(action)) {
            return ActionObject.holding(holder, action);
        }
        if (holder.is(Catalog.REPEAT) || holder.is(Catalog.REPEAT_FOREVER)) {
            // The first round never ends.
            return action;
        }
        return ActionObject.holding(
                state.implied.endless(ActionSpec.of(holder.type(), holder.values())),
                holder.is(Catalog.SPEED) ? action : started(action));
    }

    /** A {@code RepeatForever} plays in no container, unlike the engine's endless counts, so it is started from there. */
    private static ActionSpec started(ActionSpec endless) {
        return endless.is(Catalog.REPEAT_FOREVER)
                ? ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, endless)
                : endless;
    }

    public ActionSpec group(ActionSpec group, List<ActionSpec> members) {
        boolean inTurn = group.is(Catalog.SEQUENCE);
        List<ActionSpec> held = new ArrayList<>();
        for (ActionSpec member : members) {
            if (inTurn && state.implied.isEndless(group)) {
                state.notes.add(line, "after-endless");
            } else if (state.implied.isEndless(member)) {
                held.add(started(member));
                state.implied.endless(group);
            } else {
                held.addAll(inTurn ? state.implied.stepsOf(member) : List.of(member));
            }
        }
        return group.with(Fields.ACTIONS, List.copyOf(held));
    }
}
