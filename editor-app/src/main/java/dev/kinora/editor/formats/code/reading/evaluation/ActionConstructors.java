package dev.kinora.editor.formats.code.reading.evaluation;

import static dev.kinora.editor.formats.code.cocos.ActionPrinter.WITHOUT_CLASS;
import static dev.kinora.editor.formats.code.cocos.ActionPrinter.fieldsOf;

import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.vocabularies.Vocabularies;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the calls that make actions. A constructor has its class's name, in any of the languages' spellings, and takes
 * the catalog's fields in order, a wrapped action first. {@link #special} has the exceptions.
 *
 * @param isKinoras whether the code is an export, or lines pasted from one
 */
record ActionConstructors(ReaderState state, ActionObjects actions, Callbacks callbacks, boolean isKinoras) {
    /** An action with no more than its type and curve, by its class's name in lower case. */
    private static final Map<String, ActionSpec> CLASSES = new HashMap<>();

    private static final Set<String> NAMESPACES = Set.of("cc", "ax", "cocos2d", "axmol");

    /** The helpers of Kinora's own exports that are not named after a class, with the class that each makes. */
    private static final Map<String, String> HELPERS = Map.of(
            "fireEvent",
            "callfunc",
            "reportValue",
            "actionfloat",
            "stopActions",
            "stopaction",
            "animateFrames",
            "animate",
            "sequenceOfOne",
            "sequence",
            "rotateByPair",
            "rotateby",
            "easeBackInBy",
            "easebackin",
            "easeBackOutBy",
            "easebackout",
            "easeBackInOutBy",
            "easebackinout");

    private static final Set<String> HELPERS_NAMED_AFTER_A_CLASS = Set.of(
            "removeSelf",
            "repeat",
            "repeatForever",
            "easeExponentialIn",
            "resizeBy",
            "resizeTo",
            "cardinalSplineTo",
            "reverseTime",
            "easeBezier",
            "easeCubicBezier",
            "easeSpringIn",
            "easeSpringOut");

    static {
        for (ActionType type : Catalog.ALL) {
            if (!WITHOUT_CLASS.contains(type)) {
                CLASSES.put(type.name().toLowerCase(Locale.ROOT), ActionSpec.of(type));
            }
        }
        CLASSES.keySet().removeAll(List.of("ease", "runaction"));
        for (CurveType curve : CurveType.ALL) {
            ActionSpec ease = ActionSpec.of(Catalog.EASE).withCurve(curve.name());
            for (String infix : List.of("", "Action")) {
                CLASSES.put(("Ease" + curve.family() + infix + curve.direction()).toLowerCase(Locale.ROOT), ease);
            }
        }
        for (String name : List.of("callfuncn", "callfuncnd", "callfunco", "__cccallfuncnd", "__cccallfunco")) {
            CLASSES.put(name, ActionSpec.of(Catalog.CALL_FUNC));
        }
    }

    static boolean isActionName(String word) {
        return Vocabularies.makesActions(word)
                || CLASSES.containsKey((word.startsWith("CC") ? word.substring(2) : word).toLowerCase(Locale.ROOT));
    }

    Optional<Value> call(EvaluatedCall call) {
        if (call.isBare()) {
            return helper(call);
        }
        ActionSpec blank = CLASSES.get(call.className().toLowerCase(Locale.ROOT));
        // A factory belongs to a class, whose name has a capital; "follow.create()" is some object's method.
        boolean isConstructor = call.isFactory()
                ? !call.nameBack(1).isEmpty()
                        && !Character.isLowerCase(call.nameBack(1).charAt(0))
                : NAMESPACES.contains(call.nameBack(1));
        if (blank == null
                || !isConstructor
                || blank.is(Catalog.STOP_ACTION)
                || blank.fields().contains(Fields.SWINGS)) {
            return Optional.empty();
        }
        ActionArguments arguments = new ActionArguments(state, actions, call);
        if (blank.is(Catalog.EASE) && call.name().startsWith("ease") && !(call.argument(0) instanceof ActionObject)) {
            List<Field<?>> fields = engineFieldsOf(blank);
            return Optional.of(new Value.Curve(arguments.fill(blank, fields.subList(1, fields.size()))));
        }
        return Optional.of(actions.create(
                special(blank, call, arguments).orElseGet(() -> arguments.fill(blank, engineFieldsOf(blank))),
                call.line()));
    }

    /** The engine's Back curves take no overshoot, and JavaScript ignores one that is passed. */
    private static List<Field<?>> engineFieldsOf(ActionSpec blank) {
        return fieldsOf(blank).stream()
                .filter(field -> !field.equals(Fields.OVERSHOOT))
                .toList();
    }

    /** A helper takes just its fields. It counts only if it is run, since a game may have a function of that name. */
    private Optional<Value> helper(EvaluatedCall call) {
        if (call.name().equals("asInterval")) {
            return Optional.of(call.argument(0));
        }
        String name = HELPERS_NAMED_AFTER_A_CLASS.contains(call.name())
                ? call.name().toLowerCase(Locale.ROOT)
                : HELPERS.getOrDefault(call.name(), "");
        return Optional.ofNullable(CLASSES.get(name))
                .or(() -> withoutClass(call))
                .map(blank -> {
                    ActionArguments arguments = new ActionArguments(state, actions, call);
                    ActionObject actionObject = actions.create(arguments.fill(blank, fieldsOf(blank)), call.line());
                    actionObject.used = true;
                    return actionObject;
                });
    }

    /** Many games have a {@code playSound} or {@code setText} of their own, so these count only in Kinora's code. */
    private Optional<ActionSpec> withoutClass(EvaluatedCall call) {
        return WITHOUT_CLASS.stream()
                .filter(type -> isKinoras && Identifiers.lowerFirst(type.name()).equals(call.name()))
                .map(ActionSpec::of)
                .findFirst();
    }

    private Optional<ActionSpec> special(ActionSpec blank, EvaluatedCall call, ActionArguments arguments) {
        if (blank.is(Catalog.CALL_FUNC)) {
            return Optional.of(callbacks.action(call));
        }
        if (blank.is(Catalog.ACTION_FLOAT)) {
            return Optional.of(arguments
                    .fill(blank, List.of(Fields.DURATION, Fields.FROM, Fields.TO))
                    .with(Fields.NAME, callbacks.event(call.argument(3), call.line())));
        }
        if (blank.is(Catalog.ANIMATE)) {
            Value given = call.argument(0);
            List<Value> values = given instanceof TableValue table
                    ? List.of(
                            table,
                            table.field(BuiltInFunctions.DELAY),
                            table.field(BuiltInFunctions.LOOPS),
                            table.field(BuiltInFunctions.RESTORE))
                    : List.of(given);

            return Optional.of(
                    new ActionArguments(state, actions, call.withArguments(values)).fill(blank, fieldsOf(blank)));
        }
        // The curve of an EaseBezierAction comes from a setter; until then it is straight.
        if (blank.get(Fields.CURVE).equals("Bezier") && call.arguments().size() == 1) {
            return Optional.of(arguments
                    .fill(blank, List.of(Fields.ACTION))
                    .with(Fields.CURVE_POINTS, new Quad(0, 1f / 3, 2f / 3, 1)));
        }
        // JavaScript takes a second angle of 0 for none.
        if (blank.is(Catalog.ROTATE_BY)
                && state.language() == SourceLanguage.JS
                && call.argument(2) instanceof Value.Num second
                && second.value() == 0) {
            EvaluatedCall single = call.withArguments(call.arguments().subList(0, 2));
            return Optional.of(new ActionArguments(state, actions, single).fill(blank, fieldsOf(blank)));
        }
        return Optional.empty();
    }
}
