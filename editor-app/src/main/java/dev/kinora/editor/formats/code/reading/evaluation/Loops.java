package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.actions.ActionWords;
import dev.kinora.editor.formats.code.reading.branches.Branches;
import dev.kinora.editor.formats.code.reading.branches.CurrentPath;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import dev.kinora.editor.formats.code.reading.values.Variables;
import java.util.Set;
import java.util.function.Predicate;

/** Follows loops. One that is counted and fills a list is read round by round, and any other once. */
final class Loops {
    private static final int MOST_ROUNDS = 500;
    private static final Set<String> ENDS_UNROLLING = Set.of("break", "continue", "return", "goto");

    private final ReaderState state;
    private final Variables variables;
    private final Evaluation evaluator;
    private final ControlFlow flow;
    private final CurrentPath path;
    private final Predicate<SyntaxNode> makesActions;
    private final Predicate<SyntaxNode> cannotUnroll;

    Loops(ReaderState state, Evaluation evaluator, ControlFlow flow, CurrentPath path) {
        this.path = path;
        this.state = state;
        this.variables = state.variables;
        this.evaluator = evaluator;
        this.flow = flow;
        this.makesActions = state.source.mentioning(
                word -> ActionWords.makes(word) || word.contains("Frame") || word.endsWith("ControlPoint"));
        this.cannotUnroll = state.source.mentioning(word -> ENDS_UNROLLING.contains(word) || ActionWords.runs(word));
    }

    SyntaxNode read(SyntaxNode loop) {
        SyntaxNode condition = loop.part(1);
        if (loop.text().equals("do") && Branches.isNever(condition)) {
            flow.round(loop.last());
            return loop;
        }
        Value first = evaluator.valueOf(loop.part(0));
        SyntaxNode step = loop.part(2);
        VariableScope.Variable counter =
                step.is(Kind.ASSIGNMENT) ? variables.scope.find(step.part(0).text()) : null;
        int count = first instanceof Num start && counter != null ? roundsOf(loop, start.value()) : -1;
        if (count >= 0) {
            int outer = path.rounds;
            path.rounds *= Math.max(1, count);
            for (int round = 0; round < count; round++) {
                flow.statement(loop.last());
                evaluator.valueOf(step);
            }
            path.rounds = outer;
            return loop;
        }
        if (counter != null && counter.scope.sharesFunction(variables.scope)) {
            variables.set(counter, UnknownValue.named(counter.name).guessing(1));
        }
        evaluator.valueOf(condition);
        state.animation.hasGuessedRounds = true;
        int outerLine = path.loopLine;
        path.loopLine = state.source.line(loop);
        flow.keep(path.uncertainly("in-loop", () -> {
            flow.round(loop.last());
            evaluator.valueOf(step);
        }));
        path.loopLine = outerLine;
        flow.forgetUnchosenReturn();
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
        for (int count = 0; count * path.rounds <= MOST_ROUNDS; count++) {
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
