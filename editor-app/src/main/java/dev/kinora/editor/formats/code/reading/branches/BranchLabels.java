package dev.kinora.editor.formats.code.reading.branches;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words for a branch, to tell its animation from the others of its function. */
public final class BranchLabels {
    private static final int MOST_WORDS = 4;
    private static final Pattern WORD = Pattern.compile("-?\\d+(?:\\.\\d+)?|[\\p{L}\\p{N}]{1,30}");
    private static final Pattern MEMBER_PREFIX = Pattern.compile("^m_");

    private BranchLabels() {}

    /** {@code began} for {@code type == TouchEventType::BEGAN}, and {@code not big} where {@code big} does not hold. */
    public static String of(SyntaxNode condition, boolean holds) {
        String words = condition.to() - condition.from() > SimpleCondition.LONGEST ? "" : wordsOf(condition, holds);
        return WORD.matcher(words)
                .results()
                .limit(MOST_WORDS)
                .map(word -> word.group())
                .collect(Collectors.joining(" "));
    }

    private static String wordsOf(SyntaxNode condition, boolean given) {
        SimpleCondition test = SimpleCondition.of(condition);
        boolean holds = given != test.negated();
        SyntaxNode subject = test.subject();
        if (test.operator().equals("<")) {
            boolean swapped = SimpleCondition.constancyOf(subject) > SimpleCondition.constancyOf(test.other());
            return swapped
                    ? nameOf(test.other()) + (holds ? " above " : " up to ") + nameOf(subject)
                    : nameOf(subject) + (holds ? " below " : " from ") + nameOf(test.other());
        }
        String not = holds ? "" : "not ";
        if (test.operator().equals("==")) {
            boolean speaksForItself = test.other().is(Kind.TEXT) || SimpleCondition.constancyOf(test.other()) < 2;
            return (speaksForItself ? "" : nameOf(subject) + " ") + not + nameOf(test.other());
        }
        // What comes before the last part of an "and" mostly checks that something is there.
        return SimpleCondition.isAnd(subject) || SimpleCondition.isOr(subject)
                ? wordsOf(subject.part(SimpleCondition.isAnd(subject) ? 1 : 0), holds)
                : not + nameOf(subject);
    }

    private static String nameOf(SyntaxNode code) {
        return switch (code.kind()) {
            case NAME, MEMBER, TEXT, DECLARATION -> {
                String name = MEMBER_PREFIX.matcher(code.text()).replaceFirst("");
                yield name.equals(name.toUpperCase(Locale.ROOT)) ? name.toLowerCase(Locale.ROOT) : name;
            }
            case NUMBER -> code.text().replaceFirst("\\.?f$", "");
            default -> code.parts().isEmpty() ? "" : (code.is(Kind.UNARY, "-") ? "-" : "") + nameOf(code.part(0));
        };
    }
}
