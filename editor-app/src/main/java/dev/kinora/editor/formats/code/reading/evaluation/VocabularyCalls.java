package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.library.Places;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.vocabularies.EngineCalls;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lets the vocabularies use the evaluator. {@code engine} reads a call of a constructor, setter or built-in function. */
record VocabularyCalls(NodeActions nodes, Evaluation evaluator, Function<EvaluatedCall, Optional<Value>> engine)
        implements EngineCalls {
    @Override
    public Optional<Value> call(EvaluatedCall call) {
        return engine.apply(call);
    }

    @Override
    public ActionSpec fill(ActionSpec blank, List<Field<?>> fields, EvaluatedCall call) {
        return new ActionArguments(nodes.state(), nodes.actions(), call).fill(blank, fields);
    }

    @Override
    public ActionObject create(ActionSpec action, int line) {
        return nodes.actions().create(action, line);
    }

    @Override
    public ActionSpec part(Value action, int line) {
        return nodes.actions().part(action, line);
    }

    @Override
    public ActionSpec whole(Value action, int line) {
        return nodes.actions().whole(action, line);
    }

    @Override
    public Optional<Value> within(Value.Closure function, SyntaxNode expression) {
        return nodes.flow().functions.evaluateInCallback(function, expression);
    }

    @Override
    public Optional<Value> valueAt(SyntaxNode place) {
        return Optional.of(place).filter(Places::isPlace).map(evaluator::valueOf);
    }

    @Override
    public boolean isCalling() {
        return nodes.flow().functions.isCalling();
    }

    @Override
    public void noteIfUncertain(int line) {
        nodes.flow().noteIfUncertain(line);
    }

    @Override
    public void run(Value node, ActionObject action, int line) {
        nodes.run(node, action, line);
    }

    @Override
    public void stop(ActionObject action, int line) {
        nodes.stop(action, line);
    }

    @Override
    public void stopAll(Value node, int line) {
        nodes.stopAll(node, line);
    }

    @Override
    public void stopTagged(Value node, int tag, int line) {
        nodes.stopTagged(node, tag, true, line);
    }
}
