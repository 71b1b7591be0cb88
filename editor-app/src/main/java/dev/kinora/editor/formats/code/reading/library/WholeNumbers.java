package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.Operands;
import dev.kinora.editor.formats.code.reading.syntax.ReaderLimits;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import java.util.Set;

/** Tells the integers of C++ from their declarations, since an unknown value has no type. */
public record WholeNumbers(ReaderState state) {
    public static final Set<String> WHOLE_OPERATORS = Set.of("+", "-", "*", "/", "%");
    private static final Set<String> WHOLE_CALLS = Set.of("int", "size", "count", "length", "rand", "getTag", "asInt");

    /** Whether some code gives one of C++'s integers, whose value may be unknown. */
    public boolean isWhole(SyntaxNode syntax, Value value) {
        return value instanceof Num number
                ? number.whole()
                : state.language() == SourceLanguage.CPP && !state.comments.isExported() && hasWholeType(syntax, 0);
    }

    private boolean hasWholeType(SyntaxNode syntax, int depth) {
        return depth < ReaderLimits.MAX_NESTING
                && switch (syntax.kind()) {
                    case NUMBER ->
                        Arithmetic.literal(syntax.text(), state.language()) instanceof Num number && number.whole();
                    case NAME -> state.variables.isWhole(syntax.text());
                    case UNARY ->
                        Operands.WHOLE_TYPES.contains(syntax.text())
                                || (syntax.text().equals("-") && hasWholeType(syntax.part(0), depth + 1));
                    case BINARY ->
                        syntax.text().equals("%")
                                || (WHOLE_OPERATORS.contains(syntax.text())
                                        && syntax.parts().stream().allMatch(part -> hasWholeType(part, depth + 1)));
                    case CALL -> WHOLE_CALLS.contains(syntax.part(0).text());
                    default -> false;
                };
    }
}
