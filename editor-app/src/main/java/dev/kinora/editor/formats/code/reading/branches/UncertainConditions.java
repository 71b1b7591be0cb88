package dev.kinora.editor.formats.code.reading.branches;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the conditions whose values the reader seems to know, though the game may have others. To follow one wrongly
 * would lose a branch, so they count as unknown.
 */
final class UncertainConditions {
    private static final Set<String> ASSIGNMENTS = Set.of("=", "+=", "-=", "*=", "/=", "|=", "++", "--");
    private static final Set<String> BEFORE_ARGUMENT = Set.of("(", ",");
    private static final Set<String> COUNTERS = Set.of("size", "length", "count", "empty", "#");

    private final ReaderState state;
    private final SourceTokens source;
    private final Predicate<SyntaxNode> usesVariables;
    private final Predicate<SyntaxNode> usesChangeableNames;
    private final Predicate<SyntaxNode> counts;

    UncertainConditions(ReaderState state) {
        this.state = state;
        this.source = state.source;
        Set<String> changeable = IntStream.range(0, source.tokens.size())
                .filter(at -> isHandedOut(at) || isKeptBetweenCalls(at))
                .mapToObj(at -> source.token(at).text())
                .collect(Collectors.toSet());
        this.usesVariables = source.mentioning(word -> source.writes(word) > 0);
        this.usesChangeableNames = source.mentioning(changeable::contains);
        this.counts = source.holding(at -> source.token(at).isIn(COUNTERS));
    }

    private boolean isHandedOut(int at) {
        return source.token(at - 1).is("&") && source.token(at - 2).isIn(BEFORE_ARGUMENT);
    }

    private boolean isKeptBetweenCalls(int at) {
        return source.token(at - 2).is("static")
                && source.writes(source.token(at).text()) > 0;
    }

    /**
     * In a loop that is read once, a variable's first value says nothing of the later rounds, and after it the length of
     * a list is not known.
     */
    boolean areIn(SyntaxNode condition, boolean inLoop) {
        return usesChangeableNames.test(condition)
                || usesFirstValueOfField(condition)
                || (state.animation.hasGuessedRounds && counts.test(condition))
                || (usesVariables.test(condition) && (inLoop || isAssignedByInnerFunction(condition)));
    }

    /** An editor or another file may set a field, so only what the function itself has given it is sure. */
    private boolean usesFirstValueOfField(SyntaxNode condition) {
        return IntStream.range(condition.from(), condition.to())
                .filter(at ->
                        source.token(at - 1).is(".") && source.token(at - 2).isIn(CodeNames.SELVES))
                .anyMatch(at -> !isAssigned(Set.of(source.token(at).text()), state.animation.place, at));
    }

    private boolean isAssignedByInnerFunction(SyntaxNode condition) {
        Set<String> words = IntStream.range(condition.from(), condition.to())
                .mapToObj(at -> source.token(at).text())
                .collect(Collectors.toSet());
        return state.animation.innerFunctions.stream()
                .anyMatch(function -> isAssigned(words, function.from(), function.to()));
    }

    private boolean isAssigned(Set<String> names, int from, int to) {
        state.limits.spend(1 + Math.max(0, to - from) / 64, source.token(to).line());
        return IntStream.range(from, to)
                .anyMatch(at ->
                        source.token(at).isIn(names) && source.token(at + 1).isIn(ASSIGNMENTS));
    }
}
