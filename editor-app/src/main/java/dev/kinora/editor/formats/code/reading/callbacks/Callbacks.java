package dev.kinora.editor.formats.code.reading.callbacks;

import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.actions.DerivedArguments;
import dev.kinora.editor.formats.code.reading.exports.ExportedPlays;
import dev.kinora.editor.formats.code.reading.nodes.NodeActions;
import dev.kinora.editor.formats.code.reading.nodes.NodeGetters;
import dev.kinora.editor.formats.code.reading.state.DefinedFunctions;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns a callback into the blocks that do what it does, with an event for whatever is left. One that only runs an action
 * on its own node is a {@code RunAction}.
 */
public final class Callbacks {
    private final ReaderState state;
    private final DefinedFunctions functions;
    private final ActionObjects actions;
    private final NodeGetters getters;
    private final Evaluation evaluator;
    private final CallbackNames names;
    private final CallbackBlocks blocks;

    public Callbacks(ReaderState state, NodeActions nodeActions, NodeGetters getters, Evaluation evaluator) {
        this.state = state;
        this.functions = state.functions;
        this.actions = nodeActions.actions();
        this.getters = getters;
        this.evaluator = evaluator;
        this.names = new CallbackNames(state);
        this.blocks = new CallbackBlocks(state, nodeActions, evaluator);
    }

    public ActionSpec action(EvaluatedCall call) {
        Value first = call.argument(0);
        // Version 2 takes the object first.
        boolean objectFirst = call.arguments().size() > 1
                && !(first instanceof Closure)
                && (state.language() == SourceLanguage.CPP || first.isSelf());
        Value callback = call.argument(objectFirst ? 1 : 0);
        // Lua has no object here, but a table of data.
        boolean hasObject = state.language() != SourceLanguage.LUA;
        Value object = hasObject ? call.argument(objectFirst ? 0 : 1) : Nil.NIL;
        if (callback instanceof Closure closure) {
            boolean wasLater = getters.later;
            getters.later = true;
            boolean takesThis = state.language() == SourceLanguage.JS
                    && state.source.token(closure.function().from() - 1).is("function");
            Closure called = takesThis ? CallbackBlocks.withThis(closure, object) : closure;
            ActionSpec action = runAction(called, call.line()).orElseGet(() -> blocksOf(called, call.line()));
            getters.later = wasLater;
            return action;
        }
        List<Value> data = call.arguments().stream().skip(hasObject ? 2 : 1).toList();
        Value named =
                callback instanceof UnknownValue method ? CallbackNames.calledWith(method, object, data) : callback;
        SyntaxNode given = call.syntax().last();
        SyntaxNode binder = call.arguments().size() == 1 && given.is(Kind.CALL) ? given : call.syntax();
        return Optional.of(Arithmetic.asGuess(named).name())
                .filter(method -> hasObject && functions.named(method).isEmpty())
                .flatMap(method -> blocks.ofBound(method, binder))
                .orElseGet(() -> eventBlock(names.of(named)));
    }

    private ActionSpec blocksOf(Closure closure, int line) {
        Optional<CallbackBlocks.Split> split = functions
                .inCallback(closure, () -> blocks.split(closure.function()))
                .filter(found -> !found.blocks().isEmpty());
        if (split.isEmpty()) {
            return eventBlock(event(closure, line));
        }
        List<ActionSpec> steps = new ArrayList<>(split.get().blocks());
        if (!split.get().rest().isEmpty()) {
            String event = names.of(closure, split.get().rest());
            functions.nameEvent(closure, event);
            state.notes.add(line, "callback-rest", event);
            steps.add(split.get().restAt(), eventBlock(event));
        }
        return state.implied.steps(steps);
    }

    private static ActionSpec eventBlock(String name) {
        return ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, name);
    }

    /** The name of the event that stands for the whole of a callback. */
    public String event(Value callback, int line) {
        if (!(callback instanceof Closure closure)) {
            return names.of(callback);
        }
        String event = names.of(closure, StatementEffects.statementsOf(closure.function()));
        List<SyntaxNode> statements = closure.function().last().parts();
        // The event of a callback that only calls a function is that function's, as if the code had passed it.
        boolean onlyCalls = statements.size() == 1
                && statements.get(0).is(Kind.CALL)
                && statements.get(0).parts().size() == 1
                && statements.get(0).part(0).text().equals(event);
        if (!onlyCalls && functions.nameOf(closure).filter(event::equals).isEmpty()) {
            state.notes.add(line, "callback", event);
        }
        functions.nameEvent(closure, event);
        return event;
    }

    private Optional<ActionSpec> runAction(Closure closure, int line) {
        List<SyntaxNode> arguments = DefinedFunctions.argumentsOf(closure.function());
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
        return functions
                .insteadOfCallback(closure, () -> evaluator.valueOf(started))
                .map(action -> {
                    ActionSpec spec =
                            ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, actions.whole(action, line));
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
