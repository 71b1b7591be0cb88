package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What follows an {@code await} happens later than what was started before it, as the code of a callback does. */
final class Awaits {
    private static final Set<String> STARTERS = Set.of("start", "runAction");

    private final TokenCursor cursor;
    private final Predicate<SyntaxNode> starts;
    private final Predicate<SyntaxNode> awaits;

    Awaits(TokenCursor cursor) {
        this.cursor = cursor;
        this.starts = cursor.source.mentioning(STARTERS::contains);
        this.awaits = cursor.source.mentioning("await"::equals);
    }

    /** The statements of a block, with those after such an {@code await} as a function of their own. */
    List<SyntaxNode> split(List<SyntaxNode> statements) {
        List<Integer> cuts = new ArrayList<>();
        boolean started = false;
        for (int index = 0; index < statements.size() - 1; index++) {
            // An operand starts after its await.
            SyntaxNode operand = statements.get(index);
            SyntaxNode statement =
                    new SyntaxNode(Kind.OTHER, "", List.of(), Math.max(0, operand.from() - 1), operand.to());
            started |= starts.test(statement);
            if (started && awaits.test(statement) && waits(statement)) {
                cuts.add(0, index + 1);
                started = false;
            }
        }
        List<SyntaxNode> kept = new ArrayList<>(statements);
        for (int cut : cuts) {
            List<SyntaxNode> later = kept.subList(cut, kept.size());
            int from = later.get(0).from();
            SyntaxNode body = cursor.node(Kind.BLOCK, "", from, List.copyOf(later));
            later.clear();
            // A function is known by where it starts, and a statement may start with one.
            kept.add(cursor.node(Kind.FUNCTION, "", from - 1, body));
        }
        return kept;
    }

    /** Whether a statement has an {@code await} that is not in a function. */
    private boolean waits(SyntaxNode statement) {
        for (int at = statement.from(); at < statement.to(); at++) {
            cursor.limits.spend(1, cursor.token(at).line());
            if (cursor.token(at).is("await")) {
                return true;
            }
            if (cursor.token(at).is("async")) {
                return false;
            }
        }
        return false;
    }
}
