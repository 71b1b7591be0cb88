package dev.kinora.editor.formats.code.reading.branches;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses the ways through one function, which is read once for each. The first takes every branch that it can. Code
 * that it had to pass over is reached by a later one, which reverses the choice that was in the way. So the paths grow
 * with the number of branches, and not with that of their combinations.
 *
 * <p>Choices and pieces of code are known by their places among the tokens.
 */
public final class FunctionPaths {
    public static final int MOST = 32;

    /** A very long function is read less often, so that all its readings together have at most so many tokens. */
    private static final int MOST_TOKENS = 300_000;

    private static final int MOST_SUSPECTS = 4;

    /** The choices of a path that was read, up to one that is to be reversed. */
    private record Reversed(int path, int choice) {}

    private final int most;
    private final List<Map<Integer, Boolean>> paths = new ArrayList<>();
    private final Map<Reversed, Set<Integer>> waiting = new LinkedHashMap<>();
    private final Set<Integer> passedOver = new HashSet<>();
    private final Set<Integer> reached = new HashSet<>();
    private final Set<Integer> avoided = new HashSet<>();

    /** The paths that count even if they come to no new code. */
    private final Set<Reversed> wanted = new HashSet<>();

    private Map<Integer, Boolean> fixed = Map.of();
    private Map<Integer, Boolean> choices = new LinkedHashMap<>();
    private final Deque<Integer> latest = new ArrayDeque<>();
    private Assumptions assumptions = new Assumptions();
    private boolean reachedMore = true;

    /** Whether a condition holds on this path, and the choices that may be the cause. */
    public record Outcome(boolean holds, List<Integer> causes) {}

    public FunctionPaths(SyntaxNode body) {
        most = Math.max(1, Math.min(MOST, MOST_TOKENS / Math.max(1, body.to() - body.from())));
    }

    /** The outcome of a condition that only the game knows, which is {@code usual} unless this path needs the other. */
    public Outcome choose(int place, SyntaxNode condition, boolean usual) {
        Optional<Assumptions.Verdict> verdict = assumptions.about(condition);
        if (verdict.isPresent()) {
            return new Outcome(verdict.get().holds(), List.of(verdict.get().choice()));
        }
        boolean holds = fixed.getOrDefault(place, usual);
        choices.put(place, holds);
        latest.push(place);
        assumptions.assume(condition, holds, place);
        return new Outcome(holds, List.of(place));
    }

    /** The outcome of a condition whose values are known, perhaps only since an earlier branch gave them. */
    public Outcome known(boolean holds) {
        return new Outcome(holds, latest.stream().limit(MOST_SUSPECTS).toList());
    }

    /** Takes account of what a statement assigns, and returns the steps that this took. */
    public int follow(SyntaxNode statement) {
        if (statement.is(Kind.ASSIGNMENT)) {
            assumptions.assigned(
                    statement.part(0),
                    Optional.of(statement.part(1))
                            .filter(unused -> statement.text().isEmpty()));
        } else if (statement.is(Kind.DECLARATION)) {
            assumptions.assigned(
                    new SyntaxNode(Kind.NAME, statement.text(), List.of(), statement.from(), statement.from()),
                    Optional.empty());
        } else {
            return 0;
        }
        return assumptions.size() / 16;
    }

    public void reach(int code) {
        reachedMore |= reached.add(code) && passedOver.contains(code);
    }

    public void passOver(int code, List<Integer> causes) {
        if (!reached.contains(code)) {
            passedOver.add(code);
            causes.forEach(
                    choice -> waiting.computeIfAbsent(new Reversed(paths.size(), choice), unused -> new HashSet<>())
                            .add(code));
        }
    }

    /** Asks for a path that does not come to a line, which undoes what the function did before it. */
    public void avoid(int line, int choice) {
        if (avoided.add(line)) {
            Reversed reversed = new Reversed(paths.size(), choice);
            waiting.putIfAbsent(reversed, new HashSet<>());
            wanted.add(reversed);
        }
    }

    /** Whether the path that is being read is the first, was asked for, or has come to code that the others passed over. */
    public boolean reachedMore() {
        return reachedMore;
    }

    /** Ends a path, and returns whether another is to be read. */
    public boolean next() {
        paths.add(choices);
        while (!waiting.isEmpty() && paths.size() < most) {
            Reversed first = waiting.keySet().iterator().next();
            if (!reached.containsAll(waiting.remove(first)) || wanted.contains(first)) {
                fixed = choicesOf(first);
                if (paths.stream().noneMatch(path -> path.entrySet().containsAll(fixed.entrySet()))) {
                    choices = new LinkedHashMap<>();
                    latest.clear();
                    assumptions = new Assumptions();
                    reachedMore = wanted.contains(first);
                    return true;
                }
            }
        }
        return false;
    }

    private Map<Integer, Boolean> choicesOf(Reversed reversed) {
        Map<Integer, Boolean> prefix = new HashMap<>();
        for (Map.Entry<Integer, Boolean> choice : paths.get(reversed.path()).entrySet()) {
            boolean isLast = choice.getKey() == reversed.choice();
            prefix.put(choice.getKey(), choice.getValue() != isLast);
            if (isLast) {
                break;
            }
        }
        return prefix;
    }

    /** After the last path, the code that was still to be reached when the limit came. */
    public List<Integer> beyondLimit() {
        return waiting.values().stream()
                .flatMap(Set::stream)
                .filter(code -> !reached.contains(code))
                .distinct()
                .toList();
    }

    public int count() {
        return paths.size();
    }
}
