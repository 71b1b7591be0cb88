package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.library.Places;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import dev.kinora.editor.formats.code.reading.vocabularies.Vocabularies;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The functions of the code. Each is read once with unknown arguments, as an animation; one that only makes an action
 * or sets values is also read at each call, with that call's arguments.
 */
final class UserFunctions {
    private static final int DEEPEST_CALL = 8;
    private static final int DEEPEST_SETTING_CALL = 2;

    final ExportedMotions motions;
    private final ReaderState state;
    private final Evaluation evaluator;
    private final Evaluation body;
    private final FunctionReader reader;
    private final BiConsumer<SyntaxNode, Runnable> onEachPath;
    private final Predicate<SyntaxNode> onlySets;
    private final Predicate<SyntaxNode> makesActions;
    private final Predicate<SyntaxNode> returns;
    private final Predicate<SyntaxNode> runs;
    private final Queue<Closure> waiting;

    // A function's key is the index of its first token.
    private final Set<Integer> defined = new HashSet<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<Integer, FunctionAnimation> animations = new HashMap<>();
    private final Set<Integer> called = new HashSet<>();
    private final Set<Integer> inlined = new HashSet<>();
    private final Deque<Integer> calling = new ArrayDeque<>();
    private final Map<String, Closure> byName = new HashMap<>();

    private boolean atTop = true;
    private final Map<String, SyntaxNode> helpers = new HashMap<>();

    /**
     * @param body reads a function's statements and gives its result
     * @param onEachPath does a reading once for each path through some statements
     * @param onlySets tests whether some statements do no more to nodes than set their values and stop their actions
     */
    UserFunctions(
            ReaderState state,
            Evaluation evaluator,
            Evaluation body,
            BiConsumer<SyntaxNode, Runnable> onEachPath,
            Predicate<SyntaxNode> onlySets) {
        this.onEachPath = onEachPath;
        this.onlySets = onlySets;
        this.state = state;
        this.evaluator = evaluator;
        this.motions = new ExportedMotions(state);
        this.body = body;
        this.reader = new FunctionReader(state, evaluator, body, onEachPath, motions);
        this.makesActions = state.source.mentioning(ActionConstructors::isActionName);
        this.returns = state.source.mentioning("return"::equals);
        // Those that run nothing come first, since they make the nodes and actions that the others use.
        this.runs = state.source.mentioning(
                word -> word.equals("runAction") || word.equals("playback") || Vocabularies.runsActions(word));
        this.waiting = new PriorityQueue<>(Comparator.comparing((Closure closure) ->
                        reader.motionOf(closure.function()).isPresent() || runs.test(closure.function()))
                .thenComparingInt(closure -> closure.function().from()));
    }

    private static int keyOf(Closure closure) {
        return closure.function().from();
    }

    boolean atTop() {
        return atTop && calling.isEmpty();
    }

    boolean isCalling() {
        return !calling.isEmpty();
    }

    Closure define(SyntaxNode function) {
        Closure closure = new Closure(function, state.variables.scope);
        state.animation.innerFunctions.add(function);
        if (!function.text().isEmpty()) {
            name(closure, function.text());
        }
        if (isHelper(closure)) {
            helpers.putIfAbsent(function.text(), function);
        }
        if (!isHelper(closure) && defined.add(keyOf(closure))) {
            waiting.add(closure);
            animations.put(keyOf(closure), state.animation);
        }
        return closure;
    }

    /** A function of an export that is no animation, such as {@code findNodes}. */
    Optional<SyntaxNode> helper(String name) {
        return Optional.ofNullable(helpers.get(name));
    }

    private boolean isHelper(Closure closure) {
        boolean resets =
                state.comments.isExported() && closure.function().text().equals(ExportedPlays.RESET);
        return resets
                || state.comments.runsMotionAt(state.source.line(closure.function()))
                || state.comments.isInHelpers(
                        state.source.token(closure.function().to() - 1).line());
    }

    void name(Closure closure, String name) {
        names.putIfAbsent(keyOf(closure), name);
        if (!isHelper(closure)) {
            byName.putIfAbsent(name, closure);
        }
    }

    Optional<String> nameOf(Closure closure) {
        return Optional.ofNullable(names.get(keyOf(closure)));
    }

    /** Names a callback after its event, for the animation that it may start. */
    void nameEvent(Closure closure, String event) {
        names.putIfAbsent(keyOf(closure), event);
    }

    Optional<Closure> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /**
     * Evaluates one expression of a callback, which is then not read as an animation. Gives nothing if that callback is
     * already being evaluated.
     */
    Optional<Value> evaluateInCallback(Closure closure, SyntaxNode expression) {
        Optional<Value> value = inCallback(closure, () -> evaluator.valueOf(expression));
        value.ifPresent(unused -> animations.remove(keyOf(closure)));
        return value;
    }

    /** Calls a function that is done before the statement that names it ends, and so shares the variables round it. */
    Value callInPlace(Closure closure, List<Value> arguments) {
        animations.remove(keyOf(closure));
        VariableScope scope = closure.scope().newBlock();
        List<SyntaxNode> declared = argumentsOf(closure.function());
        for (int index = 0; index < declared.size(); index++) {
            scope.declare(declared.get(index).text(), "", Value.at(arguments, index));
        }
        calling.push(keyOf(closure));
        Value result = state.variables.within(
                scope, () -> body.valueOf(closure.function().last()));
        calling.pop();
        return result;
    }

    /** Reads parts of a callback with the variables that it sees, unless that callback is already being read. */
    <T> Optional<T> inCallback(Closure closure, Supplier<T> reading) {
        if (calling.contains(keyOf(closure))) {
            return Optional.empty();
        }
        calling.push(keyOf(closure));
        T read = state.variables.within(closure.scope().newFunction(), reading);
        calling.pop();
        return Optional.of(read);
    }

    void readAll(SyntaxNode file) {
        // The functions keep the variables of the first path.
        VariableScope outermost = state.variables.scope;
        onEachPath.accept(
                file,
                () -> state.variables.within(
                        state.animation.paths.size() == 1 ? outermost : outermost.newFunction(),
                        () -> body.valueOf(file)));
        atTop = false;
        for (Closure next = waiting.poll(); next != null; next = waiting.poll()) {
            FunctionAnimation outer = animations.get(keyOf(next));
            if (outer != null) {
                animations.put(keyOf(next), reader.read(next, nameOf(next), outer));
            }
        }
        // What such a function makes is in its callers' animations already.
        pathsOf(called).forEach(path -> path.made.clear());
        pathsOf(inlined).forEach(path -> path.role = FunctionAnimation.Role.INLINED);
    }

    private Stream<FunctionAnimation> pathsOf(Set<Integer> functions) {
        return functions.stream()
                .map(animations::get)
                .filter(Objects::nonNull)
                .flatMap(animation -> animation.paths.stream());
    }

    static List<SyntaxNode> argumentsOf(SyntaxNode function) {
        return function.parts().subList(0, function.parts().size() - 1).stream()
                .filter(argument -> !argument.text().equals("self"))
                .toList();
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
                && onlySets.test(function.last())
                && calling.size() < DEEPEST_SETTING_CALL
                && !state.comments.isExported()
                && SetterActions.typeOf(nameOf(closure).orElse("")).isEmpty();
        if (!(givesValue || sets)
                || isHelper(closure)
                || calling.contains(keyOf(closure))
                || calling.size() >= DEEPEST_CALL) {
            return Optional.empty();
        }
        VariableScope scope = closure.scope().newFunction();
        int madeBefore = state.animation.made.size();
        int setBefore = state.animation.settings.size();
        calling.push(keyOf(closure));
        Value result = state.variables.within(scope, () -> {
            List<SyntaxNode> declared = argumentsOf(function);
            for (int index = 0; index < declared.size(); index++) {
                SyntaxNode argument = declared.get(index);
                Value value = index >= arguments.size() && argument.parts().size() > 1
                        ? evaluator.valueOf(argument.last())
                        : Value.at(arguments, index);
                String type = argument.part(0).text();
                Value passed = Places.copies(argument, state)
                        ? Places.passed(value, state, state.source.line(argument))
                        : value;
                scope.declare(argument.text(), type, Arithmetic.cast(type, passed));
            }
            return body.valueOf(function.last());
        });
        calling.pop();
        state.animation.made.subList(madeBefore, state.animation.made.size()).clear();
        if (result instanceof ActionObject action) {
            state.animation.made.add(action);
            called.add(keyOf(closure));
            return Optional.of(result);
        }
        if (sets) {
            inlined.add(keyOf(closure));
            String name = nameOf(closure).orElse("");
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
