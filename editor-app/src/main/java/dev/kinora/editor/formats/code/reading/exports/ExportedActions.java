package dev.kinora.editor.formats.code.reading.exports;

import static dev.kinora.editor.formats.code.cocos.ActionPrinter.WITHOUT_CLASS;
import static dev.kinora.editor.formats.code.cocos.ActionPrinter.fieldsOf;

import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.actions.ActionWords;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.ActionSpec;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the helpers with which Kinora's own C++, Lua and JavaScript make actions. Each takes just its action's fields.
 *
 * @param isKinoras whether the code is an export, or lines pasted from one
 */
public record ExportedActions(ActionObjects actions, boolean isKinoras) {
    /** The helpers that are not named after a class, with the class that each makes. */
    private static final Map<String, String> CLASSES = Map.of(
            "fireEvent",
            "CallFunc",
            "reportValue",
            "ActionFloat",
            "stopActions",
            "StopAction",
            "animateFrames",
            "Animate",
            "sequenceOfOne",
            "Sequence",
            "rotateByPair",
            "RotateBy",
            "easeBackInBy",
            "EaseBackIn",
            "easeBackOutBy",
            "EaseBackOut",
            "easeBackInOutBy",
            "EaseBackInOut");

    private static final Set<String> NAMED_AFTER_A_CLASS = Set.of(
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

    /** Such an action counts only if it is run, since a game may have a function of that name. */
    public Optional<Value> call(EvaluatedCall call) {
        String name = call.name();
        if (name.equals("asInterval")) {
            return Optional.of(call.argument(0));
        }
        return ActionWords.blankOf(NAMED_AFTER_A_CLASS.contains(name) ? name : CLASSES.getOrDefault(name, ""))
                .or(() -> withoutClass(name))
                .map(blank -> {
                    ActionObject action = actions.create(actions.fill(blank, fieldsOf(blank), call), call.line());
                    action.used = true;
                    return action;
                });
    }

    /** Many games have a {@code playSound} or {@code setText} of their own, so these count only in Kinora's code. */
    private Optional<ActionSpec> withoutClass(String name) {
        return WITHOUT_CLASS.stream()
                .filter(type -> isKinoras && Identifiers.lowerFirst(type.name()).equals(name))
                .map(ActionSpec::of)
                .findFirst();
    }
}
