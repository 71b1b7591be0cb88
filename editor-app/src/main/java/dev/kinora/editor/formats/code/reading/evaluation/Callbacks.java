package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns a callback into an event, or into a {@code RunAction} if all that it does is run an action on its own node. */
record Callbacks(ReaderState state, UserFunctions functions, ActionObjects actions, Evaluation evaluator) {
    private static final String NO_NAME = "callback";

    ActionSpec action(EvaluatedCall call) {
        Value first = call.argument(0);
        // Version 2 takes the object first.
        boolean objectFirst = call.arguments().size() > 1
                && !(first instanceof Closure)
                && (state.language() == SourceLanguage.CPP
                        || (first instanceof UnknownValue unknown && unknown.isSelf()));
        Value callback = call.argument(objectFirst ? 1 : 0);
        return (callback instanceof Closure closure ? runAction(closure, call.line()) : Optional.<ActionSpec>empty())
                .orElseGet(() -> ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, event(callback, call.line())));
    }

    /** The name of the event that stands for a callback. */
    String event(Value callback, int line) {
        if (!(callback instanceof Closure closure)) {
            return callback instanceof UnknownValue unknown && !unknown.name().isEmpty() ? unknown.name() : NO_NAME;
        }
        return functions.nameOf(closure).orElseGet(() -> {
            String event = firstCall(closure.function().last(), 0).orElse(NO_NAME);
            functions.nameEvent(closure, event);
            state.notes.add(line, "callback", event);
            return event;
        });
    }

    /** The first function that some statements call, not counting those in conditions and arguments. */
    private static Optional<String> firstCall(SyntaxNode syntax, int depth) {
        if (syntax.is(Kind.CALL)) {
            SyntaxNode callee = syntax.part(0);
            boolean names = callee.is(Kind.NAME) || callee.is(Kind.MEMBER);
            return Optional.of(callee.text()).filter(name -> names && !name.matches("(?i)(cc)?log|print|runAction"));
        }
        boolean branches = syntax.is(Kind.BRANCHES);
        if (depth > 4 || !(branches || syntax.is(Kind.BLOCK) || syntax.is(Kind.RETURN))) {
            return Optional.empty();
        }
        return IntStream.range(0, syntax.parts().size())
                .filter(index -> !branches || index % 2 == 1)
                .mapToObj(index -> firstCall(syntax.part(index), depth + 1))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<ActionSpec> runAction(Closure closure, int line) {
        List<SyntaxNode> arguments = UserFunctions.argumentsOf(closure.function());
        List<SyntaxNode> statements = closure.function().last().parts();
        if (arguments.size() != 1 || statements.size() != 1) {
            return Optional.empty();
        }
        SyntaxNode statement = statements.get(0);
        String node = arguments.get(0).text();
        if (ExportedPlays.isRun(statement) && statement.part(1).is(Kind.NAME, node)) {
            return runAction(
                    closure,
                    statement.part(2),
                    statement.parts().stream().skip(3).findFirst(),
                    line);
        }
        boolean tagged = isCallOf(statement, "setTag");
        SyntaxNode run = tagged ? statement.part(0).part(0) : statement;
        if (!isCallOf(run, "runAction") || !run.part(0).part(0).is(Kind.NAME, node)) {
            return Optional.empty();
        }
        state.runsSeen.set(run.part(0).to() - 1);
        return runAction(closure, run.part(1), tagged ? Optional.of(statement.part(1)) : Optional.empty(), line);
    }

    private Optional<ActionSpec> runAction(Closure closure, SyntaxNode started, Optional<SyntaxNode> tagged, int line) {
        return functions.evaluateInCallback(closure, started).map(action -> {
            ActionSpec spec = ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, actions.whole(action, line));
            Value tag = tagged.map(evaluator::valueOf).orElse(Value.Nil.NIL);
            return tag instanceof Value.Num number
                    ? spec.with(Fields.TAG, (int) number.value())
                    : new DerivedArguments(state)
                            .bind(spec, Fields.TAG, tag, tag, line)
                            .orElse(spec);
        });
    }

    private static boolean isCallOf(SyntaxNode syntax, String method) {
        return syntax.is(Kind.CALL)
                && syntax.parts().size() == 2
                && syntax.part(0).is(Kind.MEMBER, method);
    }
}
