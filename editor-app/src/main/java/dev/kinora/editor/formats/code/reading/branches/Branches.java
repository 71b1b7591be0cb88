package dev.kinora.editor.formats.code.reading.branches;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.syntax.Token;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses which branch of an {@code if} or a {@code switch} is read on the present path through a function. */
public final class Branches {
    private static final Set<String> NAMESPACES = Set.of("cca", "transition");
    private static final Set<String> DOTS = Set.of(".", ":", "::");

    /**
     * The branch that a path takes.
     *
     * @param index that of its condition among the parts
     * @param place identifies it, if the game may go another way
     * @param causes the choices that lead to it
     */
    public record Taken(int index, OptionalInt place, List<Integer> causes) {}

    private final ReaderState state;
    private final Evaluation evaluator;
    private final Set<String> nodeNames;
    private final Predicate<SyntaxNode> moves;
    private final Predicate<SyntaxNode> setsOrStops;
    private final UncertainConditions uncertainConditions;
    private final Predicate<SyntaxNode> makes;

    /**
     * @param namesAction tests whether a word is the name of a function that makes or runs an action
     * @param setsOrStops tests whether some code may set a value of a node or stop an action
     * @param nodeNames the last words of what the code runs actions on
     */
    public Branches(
            ReaderState state,
            Evaluation evaluator,
            Predicate<String> namesAction,
            Predicate<SyntaxNode> setsOrStops,
            Set<String> nodeNames) {
        this.nodeNames = nodeNames;
        this.state = state;
        this.evaluator = evaluator;
        this.moves = state.source.holding(at -> isMoving(at, namesAction));
        this.setsOrStops = setsOrStops;
        this.uncertainConditions = new UncertainConditions(state);
        this.makes = state.source.mentioning(word -> word.startsWith("create") || word.startsWith("new"));
    }

    /** Whether a token names an action, or a function that makes or runs one, rather than a variable such as speed. */
    private boolean isMoving(int at, Predicate<String> namesAction) {
        String word = state.source.token(at).text();
        Token next = state.source.token(at + 1);
        boolean isClass = next.isIn(DOTS) && !word.isEmpty() && Character.isUpperCase(word.charAt(0));
        return (next.isIn(DOTS) && NAMESPACES.contains(word))
                || ((isClass || next.is("(")) && (word.equals("addAction") || namesAction.test(word)));
    }

    /** Whether some code may make or run an action. */
    public boolean moves(SyntaxNode code) {
        return moves.test(code);
    }

    /** Whether it may do that, or set or stop something. */
    public boolean matters(SyntaxNode code) {
        return moves.test(code) || setsOrStops.test(code);
    }

    /** Whether a function's body sets or stops something, and makes neither actions nor nodes. */
    public boolean onlySets(SyntaxNode body) {
        return setsOrStops.test(body) && !moves.test(body) && !makes.test(body);
    }

    /** Whether a side of {@code a ? b : c} is an action. */
    public boolean choosesActions(SyntaxNode choice) {
        return Stream.of(choice.part(1), choice.part(2))
                .anyMatch(side -> side.is(Kind.NAME)
                        ? state.variables.read(side.text(), side.from()).orElse(Nil.NIL) instanceof ActionObject
                        : side.is(Kind.CALL) && moves(side));
    }

    public static SyntaxNode chainOf(SyntaxNode choice) {
        SyntaxNode otherwise = new SyntaxNode(Kind.NAME, "true", List.of(), choice.to(), choice.to());
        return new SyntaxNode(
                Kind.BRANCHES,
                "",
                List.of(choice.part(0), choice.part(1), otherwise, choice.part(2)),
                choice.from(),
                choice.to());
    }

    /** Whether a condition is a constant that does not hold, as after {@code do … while} or {@code repeat … until}. */
    public static boolean isNever(SyntaxNode condition) {
        return condition.is(Kind.NUMBER, "0")
                || condition.is(Kind.NAME, "false")
                || (condition.is(Kind.UNARY, "not") && isCatchAll(condition.part(0)));
    }

    /** Evaluates a condition, and gives whether it holds if the code leaves no doubt. */
    public Optional<Boolean> truthOf(SyntaxNode condition, boolean inLoop) {
        Value value = evaluator.valueOf(condition);
        if (value instanceof ActionObject || (value instanceof NodeObject node && state.nodeObjects.isNew(node))) {
            return Optional.of(true);
        }
        return Arithmetic.truth(value, state.language()).filter(holds -> !uncertainConditions.areIn(condition, inLoop));
    }

    /** The indexes of the conditions in the order in which they are tried: a {@code default} may stand anywhere. */
    public static List<Integer> conditionsOf(SyntaxNode chain) {
        return IntStream.range(0, chain.parts().size() / 2)
                .mapToObj(branch -> 2 * branch)
                .sorted(Comparator.comparing(index -> isCatchAll(chain.part(index))))
                .toList();
    }

    private static boolean isCatchAll(SyntaxNode condition) {
        return condition.is(Kind.NAME, "true");
    }

    /** Whether a branch does nothing that matters and then leaves, as after a failed check. */
    private boolean isGuard(SyntaxNode body) {
        SyntaxNode last = body;
        while (last.is(Kind.BLOCK) && !last.parts().isEmpty()) {
            last = last.last();
        }
        return !matters(body) && (last.is(Kind.RETURN) || last.is(Kind.JUMP));
    }

    /** Whether all that a chain does that matters is to leave early. */
    public boolean onlyGuards(SyntaxNode chain) {
        return !matters(chain) && chain.parts().size() == 2 && isGuard(chain.last());
    }

    /** A branch's place is negative, since its first statement has the same token. */
    private static int placeOf(SyntaxNode body) {
        return -1 - body.from();
    }

    public int lineOf(int place) {
        return state.source.token(place < 0 ? -1 - place : place).line();
    }

    public Optional<Taken> choose(SyntaxNode chain, FunctionPaths paths, boolean inLoop) {
        List<Integer> order = conditionsOf(chain);
        int lastThatMatters = IntStream.range(0, order.size())
                .filter(at -> matters(chain.part(order.get(at) + 1)))
                .max()
                .orElse(-1);
        Taken taken = null;
        boolean isSure = true;
        List<Integer> causes = List.of();
        for (int at = 0; at < order.size(); at++) {
            int index = order.get(at);
            SyntaxNode condition = chain.part(index);
            SyntaxNode body = chain.part(index + 1);
            int place = placeOf(body);
            boolean isGuard =
                    isGuard(body) && (chain.text().isEmpty() || body.parts().size() == 1);
            if (taken == null) {
                Optional<Boolean> known = truthOf(condition, inLoop);
                boolean isElse = isCatchAll(condition) && at > 0;
                boolean usual = !isGuard && (matters(body) || at > lastThatMatters);
                FunctionPaths.Outcome outcome = isElse
                        ? new FunctionPaths.Outcome(true, causes)
                        : known.map(paths::known).orElseGet(() -> paths.choose(place, condition, usual));
                causes = outcome.causes();
                isSure &= known.isPresent() || checksForNode(chain);
                if (outcome.holds()) {
                    taken = new Taken(index, isSure ? OptionalInt.empty() : OptionalInt.of(place), causes);
                    paths.reach(place);
                    state.animation.takenBranches.put(place, labelOf(chain, index));
                    continue;
                }
            }
            state.animation.refusedBranches.add(place);
            // To leave after a run is another way to end that animation.
            if (!isGuard
                    || (state.animation.runCount > 0
                            && taken == null
                            && chain.text().isEmpty())) {
                paths.passOver(place, causes);
            }
        }
        return Optional.ofNullable(taken);
    }

    /** Whether an {@code if} only asks whether an animated node is there, as it is in the document. */
    private boolean checksForNode(SyntaxNode chain) {
        SimpleCondition test = SimpleCondition.of(chain.part(0));
        SyntaxNode subject = test.subject();
        return chain.parts().size() == 2
                && test.operator().isEmpty()
                && !test.negated()
                && (subject.is(Kind.NAME) || subject.is(Kind.MEMBER))
                && nodeNames.contains(subject.text());
    }

    private static String labelOf(SyntaxNode chain, int index) {
        if (!isCatchAll(chain.part(index))) {
            return BranchLabels.of(chain.part(index), true);
        }
        return chain.parts().size() == 4 && index == 2 ? BranchLabels.of(chain.part(0), false) : "otherwise";
    }
}
