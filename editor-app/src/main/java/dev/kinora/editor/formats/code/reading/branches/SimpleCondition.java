package dev.kinora.editor.formats.code.reading.branches;

import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A condition without {@code and} or {@code or}, in one spelling for all that mean the same: {@code a >= b} is the
 * opposite of {@code a < b}, and {@code a == nil} is the opposite of {@code a}.
 *
 * @param operator {@code ==}, {@code <}, or empty if the subject alone is the condition
 * @param other what the subject is compared with, which for {@code ==} is the side that looks more like a constant
 */
record SimpleCondition(SyntaxNode subject, String operator, SyntaxNode other, boolean negated) {
    /** A condition of more tokens is not looked into. */
    static final int LONGEST = 200;

    private static final Set<String> EQUALS = Set.of("==", "===");
    private static final Set<String> DIFFERS = Set.of("!=", "!==", "~=");
    private static final Pattern CONSTANT_NAME = Pattern.compile("k?[A-Z].*|true|false|nil|null|nullptr|undefined");

    static SimpleCondition of(SyntaxNode condition) {
        if (condition.is(Kind.UNARY, "!") || condition.is(Kind.UNARY, "not")) {
            return of(condition.part(0)).opposite();
        }
        String operator = condition.is(Kind.BINARY) ? condition.text() : "";
        if (EQUALS.contains(operator) || DIFFERS.contains(operator)) {
            boolean swapped = constancyOf(condition.part(0)) > constancyOf(condition.part(1));
            SimpleCondition equal = equality(condition.part(swapped ? 1 : 0), condition.part(swapped ? 0 : 1));
            return EQUALS.contains(operator) ? equal : equal.opposite();
        }
        return switch (operator) {
            case "<", ">=" -> new SimpleCondition(condition.part(0), "<", condition.part(1), operator.equals(">="));
            case ">", "<=" -> new SimpleCondition(condition.part(1), "<", condition.part(0), operator.equals("<="));
            default -> new SimpleCondition(condition, "", condition, false);
        };
    }

    private static SimpleCondition equality(SyntaxNode subject, SyntaxNode constant) {
        if (constant.is(Kind.NAME) && (constant.text().equals("false") || CodeNames.NULLS.contains(constant.text()))) {
            return of(subject).opposite();
        }
        return constant.is(Kind.NAME, "true") ? of(subject) : new SimpleCondition(subject, "==", constant, false);
    }

    private SimpleCondition opposite() {
        return new SimpleCondition(subject, operator, other, !negated);
    }

    /** 2 for a literal, 1 for what is spelled as constants are, and else 0. */
    static int constancyOf(SyntaxNode side) {
        return switch (side.kind()) {
            case NUMBER, TEXT -> 2;
            case UNARY -> constancyOf(side.part(0));
            case NAME, MEMBER ->
                CONSTANT_NAME.matcher(side.text()).matches() ? 1 : side.is(Kind.MEMBER) ? constancyOf(side.part(0)) : 0;
            default -> 0;
        };
    }

    static boolean isAnd(SyntaxNode condition) {
        return condition.is(Kind.BINARY, "&&") || condition.is(Kind.BINARY, "and");
    }

    static boolean isOr(SyntaxNode condition) {
        return condition.is(Kind.BINARY, "||") || condition.is(Kind.BINARY, "or");
    }

    /** Equal for two pieces of code that differ only in spaces and brackets. It holds the spelling of each part. */
    static String spelling(SyntaxNode code) {
        return code.parts().stream()
                .map(SimpleCondition::spelling)
                .collect(Collectors.joining("", "(" + (code.is(Kind.TEXT) ? "\"" : "") + code.text(), ")"));
    }
}
