package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.actions.ActionWords;
import dev.kinora.editor.formats.code.reading.branches.Branches;
import dev.kinora.editor.formats.code.reading.branches.CurrentPath;
import dev.kinora.editor.formats.code.reading.branches.FunctionPaths;
import dev.kinora.editor.formats.code.reading.nodes.NodeCalls;
import dev.kinora.editor.formats.code.reading.nodes.NodeGetters;
import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.ReadStatement;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import dev.kinora.editor.formats.code.reading.values.Variables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Follows blocks and conditions. A function that makes actions is read once for each path through the branches
 * that matter to them. Of other branches each is read, and what they assign becomes a guess.
 */
final class ControlFlow {
    private final Loops loops;
    private final CurrentPath current;

    private final ReaderState state;
    private final Branches branches;
    private final Variables variables;
    private final Evaluation evaluator;

    /** How many loops and switches a {@code break} may leave. */
    private int breakable;

    /** The statement that is leaving its block, as {@code return}, {@code break} or {@code continue}; or empty. */
    private String leaving = "";

    private List<Integer> causesOfLeaving = List.of();
    private @Nullable Value result;

    ControlFlow(ReaderState state, CurrentPath current, Evaluation evaluator) {
        this.state = state;
        this.current = current;
        this.variables = state.variables;
        this.evaluator = evaluator;
        this.loops = new Loops(state, evaluator, this, current);
        this.branches = new Branches(
                state,
                evaluator,
                word -> ActionWords.runs(word) || ActionWords.makes(word),
                NodeCalls.settingOrStopping(state.source),
                NodeGetters.nodeNamesIn(state.source));
    }

    /** Whether some statements do no more to nodes than set their values and stop their actions. */
    boolean onlySets(SyntaxNode body) {
        return branches.onlySets(body);
    }

    /** Does the reading of a function for each path through its body, with an animation for each. */
    void onEachPath(SyntaxNode body, Runnable reading) {
        FunctionPaths all = new FunctionPaths(body);
        FunctionAnimation first = state.animation;
        current.all = branches.moves(body) ? all : null;
        state.nodeObjects.startFunction();
        for (FunctionAnimation path = first; ; path = state.beginAnotherPath(first)) {
            reading.run();
            state.nodeObjects.endPath(path);
            if (!all.reachedMore()) {
                state.dropLatest(path);
            }
            if (!all.next()) {
                break;
            }
        }
        all.beyondLimit().forEach(place -> state.notes.add(branches.lineOf(place), "too-many-branches", all.count()));
        current.all = null;
    }

    /** Reads the statements of a function, and gives what it returns first. */
    Value resultOf(SyntaxNode body) {
        Value outer = result;
        String outerUncertainty = current.uncertainty;
        int outerLoop = current.loopLine;
        result = null;
        current.uncertainty = "";
        current.loopLine = 0;
        statements(body);
        current.uncertainty = outerUncertainty;
        current.loopLine = outerLoop;
        Value given = result == null ? Value.Nil.NIL : result;
        result = outer;
        leaving = "";
        return given;
    }

    Value run(SyntaxNode syntax) {
        switch (syntax.kind()) {
            case BRANCHES -> branches(syntax);
            case LOOP -> breakable(() -> variables.within(variables.scope.newBlock(), () -> loops.read(syntax)));
            case RETURN -> readReturn(syntax);
            case JUMP -> leave(breakable > 0 ? syntax.text() : "");
            default -> variables.within(variables.scope.newBlock(), () -> statements(syntax));
        }
        return Value.Nil.NIL;
    }

    private SyntaxNode statements(SyntaxNode block) {
        block.parts().forEach(this::statement);
        return block;
    }

    void statement(SyntaxNode statement) {
        if (!leaving.isEmpty()) {
            current.paths()
                    .filter(unused -> branches.matters(statement))
                    .ifPresent(all -> all.passOver(statement.from(), causesOfLeaving));
            return;
        }
        FunctionAnimation path = state.animation;
        int actions = path.made.size() + path.runCount;
        int settings = path.settings.size();
        int recorded = path.statements.size();
        current.paths().ifPresent(all -> all.reach(statement.from()));
        evaluator.valueOf(statement);
        if (current.all != null && !state.functions.isCalling() && recorded == path.statements.size()) {
            state.limits.spend(current.all.follow(statement), state.source.line(statement));
            path.statements.add(new ReadStatement(
                    statement,
                    current.conditions(state.source.line(statement)),
                    actions != path.made.size() + path.runCount,
                    List.copyOf(path.settings.subList(settings, path.settings.size()))));
        }
    }

    private void readReturn(SyntaxNode syntax) {
        Value value = syntax.parts().stream().map(evaluator::valueOf).toList().get(0);
        if (result == null
                && !(value instanceof Value.Nil)
                && syntax.part(0).from() < syntax.part(0).to()) {
            result = value;
            if (current.isUncertain() && value instanceof ActionObject actionObject) {
                state.notes.add(actionObject.line, "one-of-several");
            }
        }
        // Pasted lines may have lost the condition that guarded a return.
        leave(state.functions.atTop() && !current.isInBranch() ? "" : "return");
    }

    private void leave(String how) {
        leaving = how;
        causesOfLeaving = current.causes();
    }

    private void breakable(Runnable reading) {
        breakable++;
        reading.run();
        breakable--;
        leaving = leaving.equals("break") ? "" : leaving;
    }

    private void branches(SyntaxNode chain) {
        Optional<FunctionPaths> all =
                current.paths().filter(unused -> branches.matters(chain) || branches.onlyGuards(chain));
        if (all.isEmpty()) {
            mergeBranches(chain);
            return;
        }
        branches.choose(chain, all.get(), current.loopLine > 0)
                .ifPresent(branch -> current.within(branch, () -> enter(chain, branch.index())));
    }

    /** The value of {@code a ? b : c}, if it chooses between actions. */
    Optional<Value> choice(SyntaxNode choice) {
        SyntaxNode chain = Branches.chainOf(choice);
        return current.paths()
                .filter(unused -> branches.choosesActions(choice))
                .flatMap(all -> branches.choose(chain, all, current.loopLine > 0))
                .map(branch -> current.within(branch, () -> {
                    current.noteIfUncertain(state.source.line(choice));
                    return evaluator.valueOf(chain.part(branch.index() + 1));
                }));
    }

    /** Reads the branch after a condition. In a switch it runs on until a {@code break}. */
    private SyntaxNode enter(SyntaxNode chain, int condition) {
        if (chain.text().isEmpty()) {
            statement(chain.part(condition + 1));
        } else {
            breakable(() -> {
                for (int body = condition + 1; body < chain.parts().size() && leaving.isEmpty(); body += 2) {
                    statement(chain.part(body));
                }
            });
        }
        return chain;
    }

    private void mergeBranches(SyntaxNode chain) {
        Map<VariableScope.Variable, Value> changes = new LinkedHashMap<>();
        boolean isSure = true;
        for (int index : Branches.conditionsOf(chain)) {
            Optional<Boolean> holds = branches.truthOf(chain.part(index), current.loopLine > 0);
            if (holds.orElse(false) && isSure) {
                enter(chain, index);
                return;
            }
            if (holds.orElse(true)) {
                isSure = false;
                current.uncertainly("conditional", () -> enter(chain, index)).forEach(changes::putIfAbsent);
                leaving = "";
            }
            if (holds.orElse(false)) {
                break;
            }
        }
        keep(changes);
    }

    void keep(Map<VariableScope.Variable, Value> changes) {
        changes.forEach((variable, value) -> {
            if (value instanceof ActionObject actionObject) {
                state.notes.add(actionObject.line, "one-of-several");
            }
            if (!(value instanceof Value.Nil && variable.value instanceof ActionObject)) {
                variables.set(variable, UnknownValue.uncertain(value, variable.name));
            }
        });
    }

    void round(SyntaxNode body) {
        statement(body);
        leaving = leaving.equals("continue") ? "" : leaving;
    }

    /** A loop may have no rounds, so only a return in a branch that the path has chosen there ends the function. */
    void forgetUnchosenReturn() {
        int outside = current.causes().size();
        if (current.paths().isEmpty() || causesOfLeaving.size() == outside) {
            leaving = "";
        }
    }
}
