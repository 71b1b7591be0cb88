package dev.kinora.editor.formats.code.reading.syntax;

import java.util.Set;

/** Finds the ends of what TypeScript adds to JavaScript and no value depends on: types, decorators and imports. */
record TypeSyntax(TokenCursor cursor) {
    private static final Set<String> PREFIXES =
            Set.of("typeof", "keyof", "readonly", "new", "unique", "asserts", "infer", "|", "&", "-");
    private static final Set<String> JOINERS = Set.of("|", "&", ".", "is");
    private static final Set<String> OPENERS = Set.of("(", "[", "{");
    private static final Set<String> NOT_IN_ANGLES = Set.of(";", "&&", "||", "+", "*", "/", "==", "===", "<=", ">=");
    private static final int LONGEST = 4 * TokenCursor.LOOKAHEAD;

    /** The index after the type that starts at an index, or that very index if none does. */
    int afterType(int index) {
        int at = index;
        for (int parts = 0; parts < LONGEST; parts++) {
            Token token = cursor.token(at);
            cursor.limits.spend(1, token.line());
            if (token.isIn(PREFIXES) && !cursor.token(at + 1).is(".")) {
                at++;
                continue;
            }
            if (!token.isIn(OPENERS) && (token.kind() == Token.Kind.MARK || token.kind() == Token.Kind.END)) {
                break;
            }
            at = afterAngles(cursor.source.after(at));
            while (cursor.token(at).is("[") && isOnLineBefore(at)) {
                at = cursor.source.after(at);
            }
            if (!cursor.token(at).isIn(JOINERS)
                    && !(token.is("(") && cursor.token(at).is("=>"))) {
                break;
            }
            at++;
        }
        return at;
    }

    /** The index after {@code : Type}, or that very index if no colon is there. */
    int afterAnnotation(int index) {
        return cursor.token(index).is(":") ? afterType(index + 1) : index;
    }

    /** The index after {@code <…>}, or that very index if what starts there cannot be a list of types. */
    int afterAngles(int index) {
        int depth = 0;
        for (int at = index, seen = 0; cursor.token(index).is("<") && seen < LONGEST; seen++) {
            Token token = cursor.token(at);
            cursor.limits.spend(1, token.line());
            depth += token.is("<") ? 1 : token.is(">") ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
            if (token.isIn(NOT_IN_ANGLES) || token.kind() == Token.Kind.END) {
                break;
            }
            at = cursor.source.after(at);
        }
        return index;
    }

    boolean isOnLineBefore(int index) {
        return cursor.token(index).line() == cursor.token(index - 1).line();
    }

    /** Returns whether there was one. */
    boolean skipDecorators() {
        int from = cursor.at;
        while (cursor.takes("@")) {
            do {
                cursor.skip();
            } while (cursor.takes("."));
            if (cursor.sees("(")) {
                cursor.skip();
            }
        }
        return cursor.at > from;
    }

    /** Skips decorators, an {@code import} or a {@code type} statement, and returns whether one was next. */
    boolean skipDeclaration() {
        int from = cursor.at;
        Token next = cursor.token(from + 1);
        if (cursor.sees("import") && !next.is("(") && !next.is(".")) {
            while (cursor.hasMore() && !cursor.sees(";") && cursor.skip().kind() != Token.Kind.TEXT) {
                cursor.limits.spend(1, next.line());
            }
        } else if (cursor.sees("type") && next.isWord() && isOnLineBefore(from + 1)) {
            int sign = afterAngles(from + 2);
            cursor.at = cursor.token(sign).is("=") ? afterType(sign + 1) : from;
        } else if ((cursor.sees("abstract") || cursor.sees("declare")) && next.isWord()) {
            cursor.at++;
        } else if (cursor.sees("const") && next.is("enum")) {
            cursor.at++;
        }
        return cursor.at > from || skipDecorators();
    }
}
