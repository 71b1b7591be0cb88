package dev.kinora.editor.formats.code.reading.evaluation;

import static dev.kinora.editor.formats.code.reading.state.DefinedFunctions.argumentsOf;
import static dev.kinora.editor.formats.code.reading.state.DefinedFunctions.keyOf;

import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.reading.actions.ActionWords;
import dev.kinora.editor.formats.code.reading.exports.ExportedMotions;
import dev.kinora.editor.formats.code.reading.library.AssignmentTargets;
import dev.kinora.editor.formats.code.reading.nodes.SetterNames;
import dev.kinora.editor.formats.code.reading.state.DefinedFunctions;
import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The functions of the code. Each is read once with unknown arguments, as an animation; one that only makes an action
 * or sets values is also read at each call, with that call's arguments.
 */
final class UserFunctions {
    private static final int DEEPEST_CALL = 8;
    private static final int DEEPEST_SETTING_CALL = 2;

    private final ReaderState state;
    private final DefinedFunctions functions;
    private final Evaluation evaluator;
    private final ControlFlow flow;
    private final FunctionReader reader;
    private final Predicate<SyntaxNode> makesActions;
    private final Predicate<SyntaxNode> returns;
    private final Predicate<SyntaxNode> runs;
    private final Queue<Closure> waiting;

    // These hold the keys of functions.
    private final Set<Integer> defined = new HashSet<>();
    private final Set<Integer> called = new HashSet<>();
    private final Set<Integer> inlined = new HashSet<>();

    UserFunctions(ReaderState state, Evaluation evaluator, ControlFlow flow, ExportedMotions motions) {
        this.state = state;
        this.functions = state.functions;
        this.evaluator = evaluator;
        this.flow = flow;
        this.reader = new FunctionReader(state, evaluator, flow, motions);
        this.makesActions = state.source.mentioning(ActionWords::makes);
        this.returns = state.source.mentioning("return"::equals);
        this.runs = state.source.mentioning(word -> word.equals(Identifiers.PLAYBACK) || ActionWords.runs(word));
        // Those that run nothing come first, since they make the nodes and actions that the others use.
        this.waiting = new PriorityQueue<>(Comparator.comparing((Closure closure) ->
                        reader.motionOf(closure.function()).isPresent() || runs.test(closure.function()))
                .thenComparingInt(DefinedFunctions::keyOf));
    }

    Closure define(SyntaxNode function) {
        Closure closure = new Closure(function, state.variables.scope);
        state.animation.innerFunctions.add(function);
        if (!function.text().isEmpty()) {
            functions.name(closure, function.text());
        }
        if (functions.isHelper(closure)) {
            functions.addHelper(function);
        } else if (defined.add(keyOf(closure))) {
            waiting.add(closure);
            functions.animations.put(keyOf(closure), state.animation);
        }
        return closure;
    }

    /** Calls a function that is done before the statement that names it ends, and so shares the variables round it. */
    Value callInPlace(Closure closure, List<Value> arguments) {
        functions.animations.remove(keyOf(closure));
        VariableScope scope = closure.scope().newBlock();
        List<SyntaxNode> declared = argumentsOf(closure.function());
        for (int index = 0; index < declared.size(); index++) {
            scope.declare(declared.get(index).text(), "", Value.at(arguments, index));
        }
        return functions.inCall(
                closure, scope, () -> flow.resultOf(closure.function().last()));
    }

    void readAll(SyntaxNode file) {
        // The functions keep the variables of the first path.
        VariableScope outermost = state.variables.scope;
        flow.onEachPath(
                file,
                () -> state.variables.within(
                        state.animation.paths.size() == 1 ? outermost : outermost.newFunction(),
                        () -> flow.resultOf(file)));
        functions.isFileRead = true;
        for (Closure next = waiting.poll(); next != null; next = waiting.poll()) {
            FunctionAnimation outer = functions.animations.get(keyOf(next));
            if (outer != null) {
                functions.animations.put(keyOf(next), reader.read(next, functions.nameOf(next), outer));
            }
        }
        // What such a function makes is in its callers' animations already.
        pathsOf(called).forEach(path -> path.made.clear());
        pathsOf(inlined).forEach(path -> path.role = FunctionAnimation.Role.INLINED);
    }

    private Stream<FunctionAnimation> pathsOf(Set<Integer> keys) {
        return keys.stream()
                .map(functions.animations::get)
                .filter(Objects::nonNull)
                .flatMap(animation -> animation.paths.stream());
    }

    /** Whether a function is empty, or ends by returning a flag or its own object, as an {@code init} does. */
    private static boolean givesNoAction(SyntaxNode function) {
        SyntaxNode statements = function.last();
        return statements.parts().isEmpty()
                || (statements.last().is(SyntaxNode.Kind.RETURN)
                        && Set.of("true", "false", "this", "self")
                                .contains(statements.last().part(0).text()));
    }

    /** What a call gives, if it is of a function that makes an action or a macro, and so can be followed. */
    Optional<Value> call(Closure closure, List<Value> arguments) {
        SyntaxNode function = closure.function();
        boolean oneReturn =
                function.last().parts().size() == 1 && function.last().part(0).is(SyntaxNode.Kind.RETURN);
        boolean isFormula =
                oneReturn && function.parts().size() > 1 && !function.text().startsWith("get");
        boolean givesValue = (isFormula || (makesActions.test(function) && (oneReturn || returns.test(function))))
                && !givesNoAction(function);
        // A method that overrides a setter stands for that setter.
        boolean sets = !givesValue
                && flow.onlySets(function.last())
                && functions.callDepth() < DEEPEST_SETTING_CALL
                && !state.comments.isExported()
                && SetterNames.actionOf(functions.nameOf(closure).orElse("")).isEmpty();
        if (!(givesValue || sets)
                || functions.isHelper(closure)
                || functions.isCalling(closure)
                || functions.callDepth() >= DEEPEST_CALL) {
            return Optional.empty();
        }
        VariableScope scope = closure.scope().newFunction();
        int madeBefore = state.animation.made.size();
        int setBefore = state.animation.settings.size();
        Value result = functions.inCall(closure, scope, () -> {
            List<SyntaxNode> declared = argumentsOf(function);
            for (int index = 0; index < declared.size(); index++) {
                SyntaxNode argument = declared.get(index);
                Value value = index >= arguments.size() && argument.parts().size() > 1
                        ? evaluator.valueOf(argument.last())
                        : Value.at(arguments, index);
                String type = argument.part(0).text();
                Value passed = AssignmentTargets.copies(argument, state)
                        ? AssignmentTargets.passed(value, state, state.source.line(argument))
                        : value;
                scope.declare(argument.text(), type, Arithmetic.cast(type, passed));
            }
            return flow.resultOf(function.last());
        });
        state.animation.made.subList(madeBefore, state.animation.made.size()).clear();
        if (result instanceof ActionObject action) {
            state.animation.made.add(action);
            called.add(keyOf(closure));
            return Optional.of(result);
        }
        if (sets) {
            inlined.add(keyOf(closure));
            String name = functions.nameOf(closure).orElse("");
            return Optional.of(UnknownValue.of(name + "()").called(name));
        }
        if (result instanceof Value.Builder) {
            return Optional.of(result);
        }
        if (runs.test(function)) {
            // Its setters belong with its runs, to its own animation.
            state.animation
                    .settings
                    .subList(setBefore, state.animation.settings.size())
                    .clear();
        }
        boolean usable = result instanceof Value.Num || result instanceof Value.Parts || result instanceof TableValue;
        // What is random or derived keeps its meaning through a formula of the game's own.
        usable |= result instanceof UnknownValue unknown && (unknown.draw() != 0 || unknown.linear() != null);
        return usable && oneReturn ? Optional.of(result) : Optional.empty();
    }
}
