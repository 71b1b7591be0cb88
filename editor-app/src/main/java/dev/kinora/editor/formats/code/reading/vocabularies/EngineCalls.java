package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import java.util.List;
import java.util.Optional;

/** What the evaluator does for a vocabulary: the engine's own calls, at the place that is being read. */
public interface EngineCalls {
    /** The value of a call of one of the engine's constructors, setters or functions. */
    Optional<Value> call(EvaluatedCall call);

    /** An action with the call's arguments in some of its fields. */
    ActionSpec fill(ActionSpec blank, List<Field<?>> fields, EvaluatedCall call);

    ActionObject create(ActionSpec action, int line);

    /** The action that a value stands for, to be played inside another. */
    ActionSpec part(Value action, int line);

    /** The action that a value stands for, to be started on its own. */
    ActionSpec whole(Value action, int line);

    /** The value of an expression of a function, which is then not read as an animation. */
    Optional<Value> within(Closure function, SyntaxNode expression);

    /** The value of some code, if that only names a place and so can be read again. */
    Optional<Value> valueAt(SyntaxNode place);

    /** Whether a function is being read for a call of it. What it runs counts when it is read for itself. */
    boolean isCalling();

    void noteIfUncertain(int line);

    void run(Value node, ActionObject action, int line);

    void stop(ActionObject action, int line);

    void stopAll(Value node, int line);

    void stopTagged(Value node, int tag, int line);

    /** The action that the engine's class makes of some arguments, in the place of a vocabulary's call. */
    default ActionSpec make(String className, EvaluatedCall place, Value... arguments) {
        String capitalised = Character.toUpperCase(className.charAt(0)) + className.substring(1);
        EvaluatedCall create = new EvaluatedCall(
                Nil.NIL, List.of("cc", capitalised, "create"), List.of(arguments), place.syntax(), place.line());
        return whole(call(create).orElseThrow(), place.line());
    }

    /** Calls one of the engine's methods in the place of a vocabulary's call. */
    default Value invoke(Value owner, String method, EvaluatedCall place, Value... arguments) {
        return call(new EvaluatedCall(owner, List.of("cc", method), List.of(arguments), place.syntax(), place.line()))
                .orElse(Nil.NIL);
    }
}
