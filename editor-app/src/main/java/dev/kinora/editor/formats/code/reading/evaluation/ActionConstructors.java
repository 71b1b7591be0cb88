package dev.kinora.editor.formats.code.reading.evaluation;

import static dev.kinora.editor.formats.code.cocos.ActionPrinter.fieldsOf;

import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.actions.ActionWords;
import dev.kinora.editor.formats.code.reading.actions.FrameAnimations;
import dev.kinora.editor.formats.code.reading.callbacks.Callbacks;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import java.util.List;
import java.util.Optional;

/**
 * Reads the calls that make actions. A constructor has its class's name, in any of the languages' spellings, and takes
 * the catalog's fields in order, a wrapped action first. {@link #special} has the exceptions.
 */
record ActionConstructors(ReaderState state, ActionObjects actions, Callbacks callbacks) {
    Optional<Value> call(EvaluatedCall call) {
        ActionSpec blank = ActionWords.blankOf(call.className()).orElse(null);
        // A factory belongs to a class, whose name has a capital; "follow.create()" is some object's method.
        boolean isConstructor = call.isFactory()
                ? !call.nameBack(1).isEmpty()
                        && !Character.isLowerCase(call.nameBack(1).charAt(0))
                : CodeNames.ENGINE_NAMESPACES.contains(call.nameBack(1));
        if (blank == null
                || !isConstructor
                || blank.is(Catalog.STOP_ACTION)
                || blank.fields().contains(Fields.SWINGS)) {
            return Optional.empty();
        }
        if (blank.is(Catalog.EASE) && call.name().startsWith("ease") && !(call.argument(0) instanceof ActionObject)) {
            List<Field<?>> fields = engineFieldsOf(blank);
            return Optional.of(new Value.Curve(actions.fill(blank, fields.subList(1, fields.size()), call)));
        }
        return Optional.of(actions.create(
                special(blank, call).orElseGet(() -> actions.fill(blank, engineFieldsOf(blank), call)), call.line()));
    }

    /** The engine's Back curves take no overshoot, and JavaScript ignores one that is passed. */
    private static List<Field<?>> engineFieldsOf(ActionSpec blank) {
        return fieldsOf(blank).stream()
                .filter(field -> !field.equals(Fields.OVERSHOOT))
                .toList();
    }

    private Optional<ActionSpec> special(ActionSpec blank, EvaluatedCall call) {
        if (blank.is(Catalog.CALL_FUNC)) {
            return Optional.of(callbacks.action(call));
        }
        if (blank.is(Catalog.ACTION_FLOAT)) {
            return Optional.of(actions.fill(blank, List.of(Fields.DURATION, Fields.FROM, Fields.TO), call)
                    .with(Fields.NAME, callbacks.event(call.argument(3), call.line())));
        }
        if (blank.is(Catalog.ANIMATE)) {
            return Optional.of(actions.fill(
                    blank, fieldsOf(blank), call.withArguments(FrameAnimations.argumentsOf(call.argument(0)))));
        }
        // The curve of an EaseBezierAction comes from a setter; until then it is straight.
        if (blank.get(Fields.CURVE).equals("Bezier") && call.arguments().size() == 1) {
            return Optional.of(actions.fill(blank, List.of(Fields.ACTION), call)
                    .with(Fields.CURVE_POINTS, new Quad(0, 1f / 3, 2f / 3, 1)));
        }
        // JavaScript takes a second angle of 0 for none.
        if (blank.is(Catalog.ROTATE_BY)
                && state.language() == SourceLanguage.JS
                && call.argument(2) instanceof Value.Num second
                && second.value() == 0) {
            EvaluatedCall single = call.withArguments(call.arguments().subList(0, 2));
            return Optional.of(actions.fill(blank, fieldsOf(blank), single));
        }
        return Optional.empty();
    }
}
