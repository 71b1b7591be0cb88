package dev.kinora.editor.formats.code.reading.exports;

import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.vocabularies.TweenEasings;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the helpers with which Kinora's own export for Creator makes actions. Most take an action's fields in order. */
public final class CreatorExport {
    private static final Map<String, ActionType> HELPERS = new HashMap<>(Map.ofEntries(
            Map.entry("delay", Catalog.DELAY_TIME),
            Map.entry("parallel", Catalog.SPAWN),
            Map.entry("targeting", Catalog.TARGETED_ACTION),
            Map.entry("timeScale", Catalog.SPEED),
            Map.entry("forever", Catalog.REPEAT_FOREVER),
            Map.entry("splineBy", Catalog.CARDINAL_SPLINE_BY),
            Map.entry("splineTo", Catalog.CARDINAL_SPLINE_TO),
            Map.entry("fireEvent", Catalog.CALL_FUNC),
            Map.entry("reportValue", Catalog.ACTION_FLOAT),
            Map.entry("stopActions", Catalog.STOP_ACTION),
            Map.entry("animateFrames", Catalog.ANIMATE),
            Map.entry("removeAndStop", Catalog.REMOVE_SELF)));

    /** The curves that have a helper. */
    private static final Map<String, CurveType> CURVES = new HashMap<>();

    static {
        Catalog.ALL.forEach(type -> HELPERS.put(Identifiers.lowerFirst(type.name()), type));
        for (CurveType curve : CurveType.ALL) {
            String name = curve.family().equals(CurveType.RATE_FAMILY)
                    ? "rate" + curve.direction()
                    : Identifiers.lowerFirst(curve.name());
            CURVES.put(curve.fields().contains(Fields.OVERSHOOT) ? name + "By" : name, curve);
        }
    }

    private final ReaderState state;
    private final ActionObjects actions;
    private final Evaluation evaluator;
    private final boolean applies;

    public CreatorExport(ReaderState state, ActionObjects actions, Evaluation evaluator) {
        this.state = state;
        this.actions = actions;
        this.evaluator = evaluator;
        // Lines that are pasted from an export have no heading, and differ from JavaScript's by having no cc.
        this.applies = state.language() == SourceLanguage.JS
                && (state.comments.isExported()
                        ? state.comments.isForCreator()
                        : state.source.tokens.stream().anyMatch(token -> token.is(Identifiers.PLAYBACK))
                                && state.source.tokens.stream()
                                        .noneMatch(token -> token.is("cc") || token.is("tween")));
    }

    public Optional<Value> call(EvaluatedCall call) {
        if (!applies || !call.isBare()) {
            return Optional.empty();
        }
        if (call.name().equals(Identifiers.PICTURES)) {
            return Optional.of(call.argument(0));
        }
        CurveType curve = CURVES.get(call.name());
        if (curve != null) {
            ActionSpec ease = ActionSpec.of(Catalog.EASE).withCurve(curve.name());
            return Optional.of(new Value.Curve(actions.fill(ease, curve.fields(), call)));
        }
        Optional<ActionSpec> action = call.name().equals("nothing")
                ? Optional.of(ActionSpec.delay(0))
                : Optional.ofNullable(HELPERS.get(call.name())).flatMap(type -> action(type, call));
        return action.map(spec -> {
            ActionObject made = actions.create(spec, call.line());
            made.used = true;
            return made;
        });
    }

    private Optional<ActionSpec> action(ActionType type, EvaluatedCall call) {
        ActionSpec blank = ActionSpec.of(type);
        List<Field<?>> fields = new ArrayList<>(type.fields());
        fields.remove(Fields.LABEL);
        List<Value> arguments = new ArrayList<>(call.arguments());
        Value first = call.argument(0);
        switch (type.name()) {
            case "RunAction" -> {
                return started(call);
            }
            case "Ease" -> {
                return easeOf(first)
                        .map(ease -> ActionObject.holding(ease, actions.part(call.argument(1), call.line())));
            }
            case "RemoveSelf" -> {
                return Optional.of(call.name().equals("removeSelf") ? blank.with(Fields.CLEANUP, false) : blank);
            }
            case "RotateBy", "RotateTo" ->
                arguments = List.of(
                        first,
                        Arithmetic.apply("-", Num.of(0), call.argument(1), () -> state.source.excerpt(call.syntax())));
            case "BezierBy", "BezierTo" -> arguments = List.of(first, call.bezierFrom(1));
            case "PlaySound" -> {
                boolean full = call.argument(2) instanceof Num volume && volume.value() == 1;
                arguments = List.of(call.argument(1), full ? Nil.NIL : call.argument(2));
            }
            default -> {}
        }
        return Optional.of(actions.fill(blank, fields, call.withArguments(arguments)));
    }

    private static Optional<ActionSpec> easeOf(Value curve) {
        if (curve instanceof Value.Curve made) {
            return Optional.of(made.ease()).filter(ease -> ease.is(Catalog.EASE));
        }
        String name = Arithmetic.asGuess(curve).name();
        return TweenEasings.named(name)
                .or(() -> Optional.ofNullable(CURVES.get(name))
                        .filter(plain -> plain.fields().isEmpty())
                        .map(plain -> ActionSpec.of(Catalog.EASE).withCurve(plain.name())));
    }

    /** {@code runAction(() => action, tag)}. */
    private Optional<ActionSpec> started(EvaluatedCall call) {
        if (!(call.argument(0) instanceof Closure maker)
                || maker.function().last().parts().size() != 1
                || !maker.function().last().last().is(Kind.RETURN)) {
            return Optional.empty();
        }
        state.runsSeen.set(call.syntax().part(0).to() - 1);
        return state.functions
                .insteadOfCallback(
                        maker,
                        () -> evaluator.valueOf(maker.function().last().last().part(0)))
                .map(action -> actions.fill(
                        ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, actions.whole(action, call.line())),
                        List.of(Fields.TAG),
                        call.withArguments(List.of(call.argument(1)))));
    }
}
