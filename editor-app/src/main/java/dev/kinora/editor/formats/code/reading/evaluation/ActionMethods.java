package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Reversal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The methods of an action object. */
record ActionMethods(ReaderState state, ActionObjects actions) {
    private static final Map<String, Field<?>> SETTERS = Map.of(
            "setDuration", Fields.DURATION,
            "setRate", Fields.RATE,
            "setPeriod", Fields.PERIOD,
            "setSpeed", Fields.SPEED,
            "setBezierParamer", Fields.CURVE_POINTS);

    Value call(ActionObject action, EvaluatedCall call) {
        return switch (call.name()) {
            case "clone", "copy" -> {
                action.used = true;
                yield actions.create(action.spec(), call.line());
            }
            case "reverse" -> reverse(action, call.line());
            case "retain", "release", "autorelease" -> action;
            case "getDuration" -> Value.Num.of(action.spec().duration());
            case "setTag" -> {
                if (call.argument(0) instanceof Value.Num tag) {
                    action.tag = OptionalInt.of((int) tag.value());
                } else {
                    action.tagName = GeometryValues.describe(call.argument(0));
                    state.notes.add(call.line(), "unknown-tag", action.tagName);
                }
                yield action;
            }
            default -> {
                if (change(action, call)) {
                    yield action;
                }
                new UnknownCalls(state).record(call, false);
                yield state.unknown(call.syntax());
            }
        };
    }

    /** Returns whether the method is one that changes the motion. */
    private boolean change(ActionObject action, EvaluatedCall call) {
        Field<?> set = SETTERS.get(call.name());
        boolean timed = action.core.type().base() != ActionType.Base.UNTIMED;
        boolean done = timed;
        if (set != null && action.core.fields().contains(set)) {
            action.core = actions.fill(action.core, List.of(set), call);
            done = true;
        } else if (call.name().equals("easing")) {
            done = ease(action, call);
        } else if (call.name().startsWith("repeat") && state.implied.isEndless(action.core)) {
            // The first round never ends.
            done = true;
        } else if (call.name().equals("repeat") && timed) {
            wrap(action, actions.fill(ActionSpec.of(Catalog.REPEAT), List.of(Fields.TIMES), call));
        } else if (call.name().equals("repeatForever") && timed) {
            wrap(action, ActionSpec.of(Catalog.REPEAT_FOREVER));
        } else if ((call.name().equals("speed") || call.name().equals("setSpeed")) && timed) {
            wrap(action, actions.fill(ActionSpec.of(Catalog.SPEED), List.of(Fields.SPEED), call));
        } else if (set != null) {
            done = false;
        } else {
            return false;
        }
        if (!done || action.held) {
            state.notes.add(call.line(), "not-followed", call.name());
        }
        actions.check(action.spec(), call.line());
        return true;
    }

    /** A speed stays outermost, and a loop outside any repeat. */
    private static void wrap(ActionObject action, ActionSpec wrapper) {
        if (!wrapper.is(Catalog.REPEAT)) {
            action.wrappers.removeIf(other -> other.is(wrapper.type()));
        }
        action.wrappers.add(wrapper);
        action.wrappers.sort(
                Comparator.comparingInt(each -> each.is(Catalog.SPEED) ? 2 : each.is(Catalog.REPEAT_FOREVER) ? 1 : 0));
    }

    /** As in the engine, a second call replaces the first, and one on an ease or an endless loop does nothing. */
    private boolean ease(ActionObject action, EvaluatedCall call) {
        ActionSpec core = action.core;
        if (core.type().base() != ActionType.Base.INTERVAL
                || core.is(Catalog.EASE)
                || core.is(Catalog.REPEAT_FOREVER)) {
            state.notes.add(call.line(), "idle-easing", core.type().name());
            return true;
        }
        List<Value> curves = call.argument(0) instanceof TableValue list ? list.items : call.arguments();
        state.limits.checkAction(0, curves.size(), call.line());
        action.eases = curves.stream()
                .flatMap(curve -> curve instanceof Value.Curve known ? Stream.of(known.ease()) : Stream.empty())
                .filter(ease -> ease.is(Catalog.EASE))
                .toList();
        return action.eases.size() == curves.size();
    }

    private ActionObject reverse(ActionObject action, int line) {
        action.used = true;
        ActionSpec spec = action.spec();
        int blocks = actions.check(spec, line);
        state.limits.spend(ActionObjects.STEPS_A_BLOCK * blocks, line);
        state.limits.checkAction(0, depthAsPairs(spec), line);
        try {
            ActionSpec reversed = Reversal.of(spec);
            if (usesOfParameters(reversed) < usesOfParameters(spec)) {
                state.notes.add(line, "reversed-parameter");
            }
            return actions.create(reversed, line);
        } catch (Reversal.RefusedException e) {
            state.notes.add(line, "no-reverse");
            return actions.create(ActionObjects.pause(spec.duration(), "reverse"), line);
        }
    }

    /** The reverse of a list is pairs inside pairs. */
    private static int depthAsPairs(ActionSpec spec) {
        int deepest = 0;
        for (ActionSpec child : spec.children()) {
            deepest = Math.max(deepest, depthAsPairs(child));
        }
        return deepest + Math.max(1, spec.children().size() - 1);
    }

    private static int usesOfParameters(ActionSpec spec) {
        return spec.values().derivations().size()
                + spec.children().stream()
                        .mapToInt(ActionMethods::usesOfParameters)
                        .sum();
    }
}
