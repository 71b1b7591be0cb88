package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.nodes.NodeActions;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.internal.spec.ActionSpec;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a vocabulary is written against: the engine's own calls, at the place that is being read.
 *
 * @param engine reads a call of one of the engine's constructors, setters or functions
 */
public record EngineCalls(NodeActions nodes, Evaluation evaluator, Function<EvaluatedCall, Optional<Value>> engine) {
    public ActionObjects actions() {
        return nodes.actions();
    }

    Optional<Value> call(EvaluatedCall call) {
        return engine.apply(call);
    }

    /** The action that the engine's class makes of some arguments, in the place of a vocabulary's call. */
    ActionSpec make(String className, EvaluatedCall place, Value... arguments) {
        String capitalised = Character.toUpperCase(className.charAt(0)) + className.substring(1);
        EvaluatedCall create = new EvaluatedCall(
                Nil.NIL, List.of("cc", capitalised, "create"), List.of(arguments), place.syntax(), place.line());
        return actions().whole(call(create).orElseThrow(), place.line());
    }

    /** Calls one of the engine's methods in the place of a vocabulary's call. */
    Value invoke(Value owner, String method, EvaluatedCall place, Value... arguments) {
        return call(place.asCallOf(owner, method, arguments)).orElse(Nil.NIL);
    }
}
