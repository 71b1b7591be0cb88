package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.branches.Branches;
import dev.kinora.editor.formats.code.reading.branches.FunctionPaths;
import dev.kinora.editor.formats.code.reading.library.NodeGetters;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Circumstances;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.values.ReadStatement;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import dev.kinora.editor.formats.code.reading.values.Variables;
import dev.kinora.editor.formats.code.reading.vocabularies.Vocabularies;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows blocks and conditions. A function that makes actions is read once for each path through the branches
 * that matter to them. Of other branches each is read, and what they assign becomes a guess.
 */
final class ControlFlow {
    final UserFunctions functions;
    final Loops loops;

    private final ReaderState state;
    private final Branches branches;
    private final Variables variables;
    private final Evaluation evaluator;

    /** The note that tells why the code being read may not run just once, or empty. */
    private String uncertainty = "";

    /** How many loops and switches a {@code break} may leave. */
    private int breakable;

    /** The paths through the function, where its branches are being told apart. */
    private @Nullable FunctionPaths paths;

    /** The branches round the code being read that the path has taken, the innermost first. */
    private final Deque<Branches.Taken> taken = new ArrayDeque<>();

    /** The statement that is leaving its block, as {@code return}, {@code break} or {@code continue}; or empty. */
    private String leaving = "";

    private List<Integer> causesOfLeaving = List.of();
    private @Nullable Value result;

    ControlFlow(ReaderState state, Evaluation evaluator) {
        this.state = state;
        this.variables = state.variables;
        this.evaluator = evaluator;
        this.loops = new Loops(state, evaluator, this);
        this.branches = new Branches(
                state,
                evaluator,
                word -> Vocabularies.runsActions(word) || ActionConstructors.isActionName(word),
                NodeCalls.settingOrStopping(state.source),
                NodeGetters.nodeNamesIn(state.source));
        this.functions = new UserFunctions(state, evaluator, this::resultOf, this::onEachPath, branches::onlySets);
    }

    boolean isUncertain() {
        return !uncertainty.isEmpty();
    }

    Circumstances circumstances(int line) {
        return new Circumstances(
                line,
                taken.stream()
                        .flatMap(branch -> branch.place().stream().boxed())
                        .toList(),
                uncertainty);
    }

    /** Notes that a statement is taken to happen once, unless that turns out to be sure. */
    void noteIfUncertain(int line) {
        state.animation.changes.add(circumstances(line));
    }

    /** A branch that stops what has been run is one way for the animation to go, and the way past it is another. */
    void noteStop(int line) {
        noteIfUncertain(line);
        taken.stream()
                .filter(branch -> branch.place().isPresent())
                .flatMap(branch -> branch.causes().stream())
                .findFirst()
                .ifPresent(choice -> paths().ifPresent(all -> all.avoid(line, choice)));
    }

    void append(TableValue list, int place, Value item, SyntaxNode syntax) {
        state.limits.spend(list.items.size() - place, state.source.line(syntax));
        list.items.add(place, item);
        if (item instanceof ActionObject || list.fields.containsKey(BuiltInFunctions.DELAY)) {
            noteIfUncertain(state.source.line(syntax));
        }
    }

    /** Does the reading of a function for each path through its body, with an animation for each. */
    private void onEachPath(SyntaxNode body, Runnable reading) {
        FunctionPaths all = new FunctionPaths(body);
        FunctionAnimation first = state.animation;
        paths = branches.moves(body) ? all : null;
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
        paths = null;
    }

    /** The paths, unless the code being read may come more than once on each. */
    private Optional<FunctionPaths> paths() {
        return Optional.ofNullable(paths).filter(unused -> !loops.isUnrolling() && !functions.isCalling());
    }

    /** Reads the statements of a function, and gives what it returns first. */
    private Value resultOf(SyntaxNode body) {
        Value outer = result;
        String outerUncertainty = uncertainty;
        int outerLoop = loops.line;
        result = null;
        uncertainty = "";
        loops.line = 0;
        statements(body);
        uncertainty = outerUncertainty;
        loops.line = outerLoop;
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
            paths().filter(unused -> branches.matters(statement))
                    .ifPresent(all -> all.passOver(statement.from(), causesOfLeaving));
            return;
        }
        FunctionAnimation path = state.animation;
        int actions = path.made.size() + path.runCount;
        int settings = path.settings.size();
        int recorded = path.statements.size();
        paths().ifPresent(all -> all.reach(statement.from()));
        evaluator.valueOf(statement);
        if (paths != null && !functions.isCalling() && recorded == path.statements.size()) {
            state.limits.spend(paths.follow(statement), state.source.line(statement));
            path.statements.add(new ReadStatement(
                    statement,
                    circumstances(state.source.line(statement)),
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
            if (isUncertain() && value instanceof ActionObject actionObject) {
                state.notes.add(actionObject.line, "one-of-several");
            }
        }
        // Pasted lines may have lost the condition that guarded a return.
        leave(functions.atTop() && taken.isEmpty() ? "" : "return");
    }

    private void leave(String how) {
        leaving = how;
        causesOfLeaving =
                taken.stream().flatMap(branch -> branch.causes().stream()).toList();
    }

    private void breakable(Runnable reading) {
        breakable++;
        reading.run();
        breakable--;
        leaving = leaving.equals("break") ? "" : leaving;
    }

    private void branches(SyntaxNode chain) {
        Optional<FunctionPaths> all = paths().filter(unused -> branches.matters(chain) || branches.onlyGuards(chain));
        if (all.isEmpty()) {
            mergeBranches(chain);
            return;
        }
        branches.choose(chain, all.get(), loops.line > 0)
                .ifPresent(branch -> within(branch, () -> enter(chain, branch.index())));
    }

    /** The value of {@code a ? b : c}, if it chooses between actions. */
    Optional<Value> choice(SyntaxNode choice) {
        SyntaxNode chain = Branches.chainOf(choice);
        return paths().filter(unused -> branches.choosesActions(choice))
                .flatMap(all -> branches.choose(chain, all, loops.line > 0))
                .map(branch -> within(branch, () -> {
                    noteIfUncertain(state.source.line(choice));
                    return evaluator.valueOf(chain.part(branch.index() + 1));
                }));
    }

    private <T> T within(Branches.Taken branch, Supplier<T> reading) {
        taken.push(branch);
        T read = reading.get();
        taken.pop();
        return read;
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
            Optional<Boolean> holds = branches.truthOf(chain.part(index), loops.line > 0);
            if (holds.orElse(false) && isSure) {
                enter(chain, index);
                return;
            }
            if (holds.orElse(true)) {
                isSure = false;
                uncertainly("conditional", () -> enter(chain, index)).forEach(changes::putIfAbsent);
                leaving = "";
            }
            if (holds.orElse(false)) {
                break;
            }
        }
        keep(changes);
    }

    Map<VariableScope.Variable, Value> uncertainly(String why, Runnable reading) {
        String outer = uncertainty;
        uncertainty = why;
        Map<VariableScope.Variable, Value> changes = variables.tryOut(reading);
        uncertainty = outer;
        return changes;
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
        int outside = taken.stream().mapToInt(branch -> branch.causes().size()).sum();
        if (paths().isEmpty() || causesOfLeaving.size() == outside) {
            leaving = "";
        }
    }
}
