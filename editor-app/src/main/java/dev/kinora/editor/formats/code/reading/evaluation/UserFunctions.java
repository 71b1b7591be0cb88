package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.values.InferredParameters;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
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
import java.util.function.Predicate;

/**
 * The functions of the code. Each is read once with unknown arguments, as an animation; one that only makes an action
 * is also read at each call, with that call's arguments.
 */
final class UserFunctions {
    private static final String NODE_BUILDER = "createNodes";
    private static final int DEEPEST_CALL = 8;

    private final ReaderState reading;
    private final Evaluation evaluator;
    private final Evaluation body;
    private final Predicate<SyntaxNode> makesActions;
    private final Predicate<SyntaxNode> returns;
    private final Queue<Closure> waiting;

    // A function is known by where it starts, which no other does.
    private final Set<Integer> met = new HashSet<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<Integer, FunctionAnimation> plays = new HashMap<>();
    private final Set<Integer> called = new HashSet<>();
    private final Deque<Integer> calling = new ArrayDeque<>();
    private final Map<String, Closure> byName = new HashMap<>();

    private boolean atTop = true;

    /** {@code body} reads a function's statements and gives its result. */
    UserFunctions(ReaderState reading, Evaluation evaluator, Evaluation body) {
        this.reading = reading;
        this.evaluator = evaluator;
        this.body = body;
        this.makesActions = reading.source.mentioning(ActionConstructors::isActionName);
        this.returns = reading.source.mentioning("return"::equals);
        // Those that run nothing come first, since they make the nodes and actions that the others use.
        Predicate<SyntaxNode> runs = reading.source.mentioning("runAction"::equals);
        this.waiting = new PriorityQueue<>(Comparator.comparing((Closure closure) -> runs.test(closure.function()))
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
        Closure closure = new Closure(function, reading.variables.scope);
        if (!function.text().isEmpty()) {
            name(closure, function.text());
        }
        if (!isHelper(closure) && met.add(keyOf(closure))) {
            waiting.add(closure);
            plays.put(keyOf(closure), reading.play);
        }
        return closure;
    }

    private boolean isHelper(Closure closure) {
        return reading.remarks.isInHelpers(
                reading.source.token(closure.function().to() - 1).line());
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

    /** Works out an expression of a callback in the place of reading it, unless that callback is what is being read. */
    Optional<Value> insteadOfReading(Closure closure, SyntaxNode expression) {
        if (calling.contains(keyOf(closure))) {
            return Optional.empty();
        }
        plays.remove(keyOf(closure));
        calling.push(keyOf(closure));
        Value value = reading.variables.within(closure.scope().newFunction(), () -> evaluator.valueOf(expression));
        calling.pop();
        return Optional.of(value);
    }

    void readAll(SyntaxNode file) {
        body.valueOf(file);
        reading.cast.endFunction(reading.play);
        atTop = false;
        for (Closure next = waiting.poll(); next != null; next = waiting.poll()) {
            FunctionAnimation outer = plays.get(keyOf(next));
            if (outer != null) {
                plays.put(keyOf(next), read(next, outer.name));
            }
        }
        // What such a function makes is in its callers' animations already.
        called.stream().map(plays::get).filter(Objects::nonNull).forEach(play -> play.made.clear());
    }

    private FunctionAnimation read(Closure closure, String outerName) {
        SyntaxNode function = closure.function();
        int line = reading.source.line(function);
        Optional<String> exportedName =
                function.text().isEmpty() ? Optional.empty() : reading.remarks.animationAt(line);
        FunctionAnimation play =
                reading.begin(exportedName.or(() -> nameOf(closure)).orElse(outerName), function.from());
        play.exported = exportedName.isPresent();
        reading.parameters.startFunction();
        VariableScope scope = closure.scope().newFunction();
        Value result = reading.variables.within(scope, () -> {
            for (SyntaxNode argument : argumentsOf(function)) {
                String name = argument.text();
                Value value = argument.parts().size() > 1
                        ? UnknownValue.doubted(evaluator.valueOf(argument.last()), name)
                        : UnknownValue.named(name);
                scope.declare(
                        name, "", name.equals("root") ? Objects.requireNonNullElse(reading.cast.root, value) : value);
            }
            return body.valueOf(function.last());
        });
        if (play.exported) {
            argumentsOf(function).forEach(argument -> declare(play, scope, argument.text(), line));
        } else if (reading.remarks.isExported()
                && function.text().equals(NODE_BUILDER)
                && result instanceof NodeObject made) {
            reading.cast.root = made;
        }
        reading.cast.endFunction(play);
        return play;
    }

    private void declare(FunctionAnimation play, VariableScope scope, String identifier, int line) {
        Value value = Objects.requireNonNull(scope.find(identifier)).value;
        String name = reading.remarks.meaningOf(identifier, line);
        InferredParameters.guessOf(value).ifPresent(guess -> {
            play.parameterNames.put(identifier, name);
            play.declared.put(name, guess);
        });
    }

    static List<SyntaxNode> argumentsOf(SyntaxNode function) {
        return function.parts().subList(0, function.parts().size() - 1).stream()
                .filter(argument -> !argument.text().equals("self"))
                .toList();
    }

    /** Whether it ends as an {@code init} does. */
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
        if (!(isFormula || (makesActions.test(function) && (oneReturn || returns.test(function))))
                || isHelper(closure)
                || givesNoAction(function)
                || calling.contains(keyOf(closure))
                || calling.size() >= DEEPEST_CALL) {
            return Optional.empty();
        }
        VariableScope scope = closure.scope().newFunction();
        int madeBefore = reading.play.made.size();
        calling.push(keyOf(closure));
        Value result = reading.variables.within(scope, () -> {
            List<SyntaxNode> declared = argumentsOf(function);
            for (int index = 0; index < declared.size(); index++) {
                SyntaxNode argument = declared.get(index);
                Value value = index >= arguments.size() && argument.parts().size() > 1
                        ? evaluator.valueOf(argument.last())
                        : Value.at(arguments, index);
                String type = argument.part(0).text();
                scope.declare(argument.text(), type, Arithmetic.cast(type, value));
            }
            return body.valueOf(function.last());
        });
        calling.pop();
        reading.play.made.subList(madeBefore, reading.play.made.size()).clear();
        if (result instanceof ActionObject action) {
            reading.play.made.add(action);
            called.add(keyOf(closure));
            return Optional.of(result);
        }
        boolean usable = result instanceof Value.Num || result instanceof Value.Parts || result instanceof TableValue;
        return usable && oneReturn ? Optional.of(result) : Optional.empty();
    }
}
