package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The actions that quick-cocos2d-x makes: those of {@code cca}, and what the options of {@code transition} add. */
record QuickActions(ReaderState state, EngineCalls engine) {
    /** The names of {@code cca} that are not those of their class. */
    private static final Map<String, String> CLASSES = Map.ofEntries(
            Map.entry("toggle", "ToggleVisibility"),
            Map.entry("cb", "CallFunc"),
            Map.entry("splineTo", "CardinalSplineTo"),
            Map.entry("splineBy", "CardinalSplineBy"),
            Map.entry("romTo", "CatmullRomTo"),
            Map.entry("romBy", "CatmullRomBy"),
            Map.entry("delay", "DelayTime"),
            Map.entry("ani", "Animate"),
            Map.entry("seq", "Sequence"),
            Map.entry("loop", "RepeatForever"),
            Map.entry("reverse", "ReverseTime"),
            Map.entry("rep", "Repeat"),
            Map.entry("targeted", "TargetedAction"),
            Map.entry("to", "TargetedAction"));

    private static final Set<String> NAMED_AFTER_THEIR_CLASS = Set.of(("show hide removeSelf flipX flipY place callFunc"
                    + " callFuncN rotateTo rotateBy moveTo moveBy skewTo skewBy jumpTo jumpBy bezierTo bezierBy scaleTo"
                    + " scaleBy blink fadeTo fadeIn fadeOut tintTo tintBy animate progressTo progressFromTo spawn"
                    + " repeatForever speed follow")
            .split(" "));

    private static final Pattern EASING =
            Pattern.compile("(?:CCEASE)?((?:BACK|BOUNCE|ELASTIC|EXPONENTIAL|SINE)?(?:IN|OUT|INOUT))");

    /** The value of a function of {@code cca}. */
    Optional<ActionSpec> cca(EvaluatedCall call) {
        String name = call.name();
        if (!CLASSES.containsKey(name) && !NAMED_AFTER_THEIR_CLASS.contains(name)) {
            return easeNamed(name, call.argument(1), call)
                    .map(ease -> ActionObject.holding(ease, engine.actions().part(call.argument(0), call.line())));
        }
        String className = CLASSES.getOrDefault(name, name);
        List<Value> arguments = new ArrayList<>(call.arguments());
        switch (className) {
            case "place" -> joinPoint(arguments, 0);
            case "moveTo", "moveBy", "jumpTo", "jumpBy" -> joinPoint(arguments, 1);
            case "bezierTo", "bezierBy" -> arguments = List.of(call.argument(0), call.bezierFrom(1));
            // These count from 0 to 1.
            case "fadeTo", "tintTo", "tintBy" -> {
                for (int index = 1; index < arguments.size(); index++) {
                    arguments.set(index, TweenPose.times(GeometryValues.scalar(arguments.get(index)), 255));
                }
            }
            case "TargetedAction" -> arguments = List.of(call.argument(1), call.argument(0));
            case "CardinalSplineTo", "CardinalSplineBy" ->
                arguments = List.of(call.argument(0), call.argument(1), orElse(call.argument(2), 0));
            default -> {}
        }
        return Optional.of(engine.make(className, call, arguments.toArray(Value[]::new)));
    }

    /** A list of actions in turn, or the only one. */
    ActionSpec sequence(Value actions, EvaluatedCall call) {
        ActionSpec all = engine.make("Sequence", call, actions);
        return all.children().size() == 1 ? all.children().get(0) : all;
    }

    /** Puts a point in the place of its x and y. */
    private static void joinPoint(List<Value> arguments, int at) {
        if (at + 1 < arguments.size()) {
            Value y = arguments.remove(at + 1);
            if (!(y instanceof Nil)) {
                arguments.set(at, Parts.of(List.of(arguments.get(at), y)));
            }
        }
    }

    static Value orElse(Value value, double usual) {
        return value instanceof Nil ? Num.of(usual) : value;
    }

    private Optional<ActionSpec> easeNamed(String name, Value setting, EvaluatedCall call) {
        Matcher easing = EASING.matcher(name.toUpperCase(Locale.ROOT));
        return CurveType.ALL.stream()
                .filter(curve -> easing.matches() && curve.name().equalsIgnoreCase(easing.group(1)))
                .findFirst()
                .map(curve -> {
                    ActionSpec ease = ActionSpec.of(Catalog.EASE).withCurve(curve.name());
                    List<Field<?>> fields = new ArrayList<>(curve.fields());
                    fields.remove(Fields.OVERSHOOT);
                    Value given = fields.contains(Fields.RATE) ? orElse(setting, 1) : setting;
                    return engine.actions().fill(ease, fields, call.withArguments(List.of(given)));
                });
    }

    /** {@code transition.newEasing}, which leaves an action as it is if it does not know the name. */
    ActionSpec eased(ActionSpec action, Value name, Value setting, EvaluatedCall call) {
        Optional<ActionSpec> ease =
                name instanceof Text text ? easeNamed(text.value(), setting, call) : Optional.empty();
        boolean linear = name instanceof Nil
                || (name instanceof Text text && text.value().equalsIgnoreCase("linear"));
        if (ease.isEmpty() && !linear) {
            state.notes.add(
                    call.line(), name instanceof Text ? "no-such-easing" : "own-easing", GeometryValues.describe(name));
        }
        return ease.map(curve -> ActionObject.holding(curve, action)).orElse(action);
    }

    /** {@code transition.create}. */
    ActionSpec withOptions(ActionSpec action, Value options, EvaluatedCall call) {
        if (!(options instanceof TableValue table)) {
            if (!(options instanceof Nil)) {
                state.notes.add(call.line(), "tween-option", GeometryValues.describe(options));
            }
            return action;
        }
        List<Value> easing = TableValue.itemsOf(table.field("easing"));
        List<ActionSpec> actions = new ArrayList<>(delay(table.field("delay"), call));
        actions.add(eased(action, Value.at(easing, 0), Value.at(easing, 1), call));
        actions.addAll(callback(table.field("onComplete"), call));
        actions.addAll(removal(table.field("removeSelf"), call));
        if (actions.size() > 1 && action.needsRoot()) {
            state.notes.add(call.line(), "only-outermost", action.type().name());
            return action;
        }
        return ActionSpec.inTurn(actions);
    }

    List<ActionSpec> delay(Value seconds, EvaluatedCall call) {
        boolean waits = seconds instanceof Num number ? number.value() > 0 : seconds instanceof UnknownValue;
        return waits ? List.of(engine.make("DelayTime", call, seconds)) : List.of();
    }

    List<ActionSpec> callback(Value function, EvaluatedCall call) {
        return function instanceof Closure || function instanceof UnknownValue
                ? List.of(engine.make("CallFunc", call, function))
                : List.of();
    }

    List<ActionSpec> removal(Value wanted, EvaluatedCall call) {
        Optional<Boolean> holds = Arithmetic.truth(wanted, state.language());
        if (holds.isEmpty()) {
            state.notes.add(call.line(), "conditional");
        }
        return holds.orElse(true) ? List.of(engine.make("RemoveSelf", call)) : List.of();
    }
}
