package dev.kinora.editor.formats.code.reading.callbacks;

import dev.kinora.editor.formats.code.reading.syntax.ReaderLimits;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What the statements of a function do, as far as their form tells. */
public final class StatementEffects {
    private static final Pattern LOOKUP =
            Pattern.compile("get\\w+|shared\\w+|cast|c_str|to_?string|format|createWithFormat");

    private StatementEffects() {}

    /** The statements of a function, with those that a protected call wraps in their place. */
    public static List<SyntaxNode> statementsOf(SyntaxNode function) {
        List<SyntaxNode> statements = new ArrayList<>();
        for (SyntaxNode written : function.last().parts()) {
            boolean onlyReturns =
                    written.is(Kind.RETURN) && function.last().parts().size() == 1;
            SyntaxNode statement = onlyReturns ? written.part(0) : written;
            boolean protects = statement.is(Kind.CALL)
                    && statement.part(0).text().matches("x?pcall")
                    && statement.parts().size() > 1
                    && statement.part(1).is(Kind.FUNCTION);
            if (protects) {
                statements.addAll(statementsOf(statement.part(1)));
            } else if (!statement.is(Kind.OTHER) || !statement.parts().isEmpty()) {
                statements.add(statement);
            }
        }
        return statements;
    }

    /** Adds the names that a statement declares or assigns to. */
    public static void addChanged(SyntaxNode statement, Set<String> names) {
        Deque<SyntaxNode> left = new ArrayDeque<>(List.of(statement));
        while (!left.isEmpty()) {
            SyntaxNode next = left.pop();
            if (next.is(Kind.DECLARATION) || next.is(Kind.ASSIGNMENT)) {
                names.add(next.is(Kind.DECLARATION) ? next.text() : next.part(0).text());
            }
            left.addAll(next.parts());
        }
    }

    /** Whether reading an expression has no effect. */
    public static boolean isPlain(SyntaxNode syntax, int depth) {
        boolean acts = syntax.is(Kind.FUNCTION)
                || syntax.is(Kind.ASSIGNMENT)
                || (syntax.is(Kind.CALL)
                        && !LOOKUP.matcher(syntax.part(0).text()).matches()
                        && !GeometryValues.isConstructor(syntax.part(0).text()));
        return !acts
                && depth < ReaderLimits.MAX_NESTING
                && syntax.parts().stream().allMatch(part -> isPlain(part, depth + 1));
    }
}
