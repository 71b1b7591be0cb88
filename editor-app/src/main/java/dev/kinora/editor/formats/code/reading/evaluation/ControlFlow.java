package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import dev.kinora.editor.formats.code.reading.values.Variables;
import dev.kinora.editor.formats.code.reading.vocabularies.Vocabularies;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows blocks, conditions and loops. Where the path is only known at run time, every branch is read and a loop is
 * read once. A counted loop that fills a list is read round by round.
 */
final class ControlFlow {
    private static final int MOST_ROUNDS = 500;
    private static final Set<String> ENDS_UNROLLING = Set.of("runAction", "break", "continue", "return", "goto");

    final UserFunctions functions;

    private final ReaderState state;
    private final Variables variables;
    private final Evaluation evaluator;
    private final Predicate<SyntaxNode> makesActions;
    private final Predicate<SyntaxNode> cannotUnroll;

    /** The note that tells why the code being read may not run just once, or empty. */
    private String uncertainty = "";

    private int rounds = 1;
    private boolean returned;
    private @Nullable Value result;

    ControlFlow(ReaderState state, Evaluation evaluator) {
        this.state = state;
        this.variables = state.variables;
        this.evaluator = evaluator;
        this.makesActions = state.source.mentioning(word ->
                ActionConstructors.isActionName(word) || word.contains("Frame") || word.endsWith("ControlPoint"));
        this.cannotUnroll =
                state.source.mentioning(word -> ENDS_UNROLLING.contains(word) || Vocabularies.runsActions(word));
        this.functions = new UserFunctions(state, evaluator, this::resultOf);
    }

    boolean isUncertain() {
        return !uncertainty.isEmpty();
    }

    /** Notes that an action is taken to run once, if that is not sure. */
    void noteIfUncertain(int line) {
        if (isUncertain()) {
            state.notes.add(line, uncertainty);
        }
    }

    void append(TableValue list, int place, Value item, SyntaxNode syntax) {
        state.limits.spend(list.items.size() - place, state.source.line(syntax));
        list.items.add(place, item);
        if (item instanceof ActionObject || list.fields.containsKey(BuiltInFunctions.DELAY)) {
            noteIfUncertain(state.source.line(syntax));
        }
    }

    /** Reads the statements of a function, and gives what it returns first. */
    private Value resultOf(SyntaxNode body) {
        Value outer = result;
        String outerUncertainty = uncertainty;
        result = null;
        uncertainty = "";
        statements(body);
        uncertainty = outerUncertainty;
        Value given = result == null ? Value.Nil.NIL : result;
        result = outer;
        returned = false;
        return given;
    }

    Value run(SyntaxNode syntax) {
        switch (syntax.kind()) {
            case BRANCHES -> branches(syntax);
            case LOOP -> variables.within(variables.scope.newBlock(), () -> loop(syntax));
            case RETURN -> readReturn(syntax);
            default -> variables.within(variables.scope.newBlock(), () -> statements(syntax));
        }
        return Value.Nil.NIL;
    }

    private SyntaxNode statements(SyntaxNode block) {
        for (int index = 0; index < block.parts().size() && !returned; index++) {
            evaluator.valueOf(block.part(index));
        }
        return block;
    }

    private void readReturn(SyntaxNode syntax) {
        Value value = syntax.parts().stream().map(evaluator::valueOf).toList().get(0);
        if (result == null
                && !(value instanceof Value.Nil)
                && syntax.part(0).from() < syntax.part(0).to()) {
            result = value;
            if (isUncertain() && value instanceof ActionObject actionObject) {
                state.notes.add(actionObject.line, "one-of-several");
            }
        }
        // Pasted lines may have lost the condition that guarded a return.
        returned = !functions.atTop();
    }

    /** Branches exclude each other, so each one after the first that runs an action is an animation of its own. */
    private void branches(SyntaxNode syntax) {
        FunctionAnimation animation = state.animation;
        int runs = animation.runs.size();
        Map<VariableScope.Variable, Value> changes = new LinkedHashMap<>();
        for (int index = 0; index < syntax.parts().size(); index += 2) {
            Optional<Boolean> holds = Arithmetic.truth(evaluator.valueOf(syntax.part(index)), state.language());
            SyntaxNode body = syntax.part(index + 1);
            if (holds.isPresent() && functions.isCalling() && changes.isEmpty() && result == null) {
                if (holds.get()) {
                    evaluator.valueOf(body);
                    return;
                }
                continue;
            }
            if (animation.runs.size() > runs) {
                state.begin(animation.name, body.from());
            }
            uncertainly("conditional", body).forEach(changes::putIfAbsent);
            state.animation = animation;
        }
        keep(changes);
    }

    private Map<VariableScope.Variable, Value> uncertainly(String why, SyntaxNode body) {
        String outer = uncertainty;
        uncertainty = why;
        Map<VariableScope.Variable, Value> changes = variables.tryOut(() -> evaluator.valueOf(body));
        uncertainty = outer;
        returned = false;
        return changes;
    }

    private void keep(Map<VariableScope.Variable, Value> changes) {
        changes.forEach((variable, value) -> {
            if (value instanceof ActionObject actionObject) {
                state.notes.add(actionObject.line, "one-of-several");
            }
            if (!(value instanceof Value.Nil && variable.value instanceof ActionObject)) {
                variables.set(variable, UnknownValue.uncertain(value, variable.name));
            }
        });
    }

    private SyntaxNode loop(SyntaxNode loop) {
        Value first = evaluator.valueOf(loop.part(0));
        SyntaxNode condition = loop.part(1);
        SyntaxNode step = loop.part(2);
        VariableScope.Variable counter =
                step.is(Kind.ASSIGNMENT) ? variables.scope.find(step.part(0).text()) : null;
        int count = first instanceof Num start && counter != null ? roundsOf(loop, start.value()) : -1;
        if (count >= 0) {
            int outer = rounds;
            rounds *= Math.max(1, count);
            for (int round = 0; round < count; round++) {
                evaluator.valueOf(loop.last());
                evaluator.valueOf(step);
            }
            rounds = outer;
            return loop;
        }
        if (counter != null && counter.scope.sharesFunction(variables.scope)) {
            variables.set(counter, UnknownValue.named(counter.name).guessing(1));
        }
        evaluator.valueOf(condition);
        keep(uncertainly(
                "in-loop", new SyntaxNode(Kind.BLOCK, "", List.of(loop.last(), step), loop.from(), loop.to())));
        return loop;
    }

    /** How often a loop goes round, if that is known and worth following; else -1. */
    private int roundsOf(SyntaxNode loop, double start) {
        SyntaxNode condition = loop.part(1);
        SyntaxNode step = loop.part(2);
        if (!makesActions.test(loop)
                || cannotUnroll.test(loop)
                || !condition.is(Kind.BINARY)
                || !condition.part(0).is(Kind.NAME, step.part(0).text())
                || !(evaluator.valueOf(condition.part(1)) instanceof Num bound)
                || !(evaluator.valueOf(step.part(1)) instanceof Num stride)) {
            return -1;
        }
        Value counter = Num.of(start);
        for (int count = 0; count * rounds <= MOST_ROUNDS; count++) {
            state.limits.spend(1, state.source.line(loop));
            if (!(Arithmetic.apply(condition.text(), counter, bound, () -> "") instanceof Value.Flag goesOn)) {
                return -1;
            }
            if (!goesOn.value()) {
                return count;
            }
            counter = Arithmetic.apply(step.text(), counter, stride, () -> "");
        }
        return -1;
    }
}
