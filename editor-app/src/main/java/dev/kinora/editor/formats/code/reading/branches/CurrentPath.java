package dev.kinora.editor.formats.code.reading.branches;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.state.StatementConditions;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The branches and loops round the code that is being read, and whether the game surely comes to it just once. */
public final class CurrentPath {
    /** The note that tells why the code may not run just once, or empty. */
    public String uncertainty = "";
    /** The line of the innermost loop that is read once, or 0. */
    public int loopLine;
    /** How often the loops that are read round by round come to the code. */
    public int rounds = 1;
    /** All the paths through the function, where its branches are being told apart. */
    public @Nullable FunctionPaths all;

    private final ReaderState state;
    /** The innermost comes first. */
    private final Deque<Branches.Taken> taken = new ArrayDeque<>();

    public CurrentPath(ReaderState state) {
        this.state = state;
    }

    public boolean isInBranch() {
        return !taken.isEmpty();
    }

    /** The choices that lead to the code. */
    public List<Integer> causes() {
        return taken.stream().flatMap(branch -> branch.causes().stream()).toList();
    }

    public boolean isUncertain() {
        return !uncertainty.isEmpty();
    }

    public StatementConditions conditions(int line) {
        return new StatementConditions(
                line,
                taken.stream()
                        .flatMap(branch -> branch.place().stream().boxed())
                        .toList(),
                uncertainty);
    }

    /** Notes that a statement is taken to happen once, unless that turns out to be sure. */
    public void noteIfUncertain(int line) {
        state.animation.changes.add(conditions(line));
    }

    /** A branch that stops what has been run is one way for the animation to go, and the way past it is another. */
    public void noteStop(int line) {
        noteIfUncertain(line);
        taken.stream()
                .filter(branch -> branch.place().isPresent())
                .flatMap(branch -> branch.causes().stream())
                .findFirst()
                .ifPresent(choice -> paths().ifPresent(paths -> paths.avoid(line, choice)));
    }

    /** The paths, unless the code being read may come more than once on each. */
    public Optional<FunctionPaths> paths() {
        return Optional.ofNullable(all).filter(unused -> rounds == 1 && !state.functions.isCalling());
    }

    public <T> T within(Branches.Taken branch, Supplier<T> reading) {
        taken.push(branch);
        T read = reading.get();
        taken.pop();
        return read;
    }

    public Map<VariableScope.Variable, Value> uncertainly(String why, Runnable reading) {
        String outer = uncertainty;
        uncertainty = why;
        Map<VariableScope.Variable, Value> changes = state.variables.tryOut(reading);
        uncertainty = outer;
        return changes;
    }
}
