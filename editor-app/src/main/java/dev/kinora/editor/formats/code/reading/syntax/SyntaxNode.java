package dev.kinora.editor.formats.code.reading.syntax;

import java.util.List;

/**
 * A statement or expression of any of the languages, made of the tokens {@code from} up to but excluding {@code to}.
 */
public record SyntaxNode(Kind kind, String text, List<SyntaxNode> parts, int from, int to) {
    public enum Kind {
        NUMBER,
        TEXT,
        NAME,
        /** The text names a member of the one part. */
        MEMBER,
        INDEX,
        /** The callee, then the arguments. */
        CALL,
        /** The text is an operator, or the type of a cast. */
        UNARY,
        BINARY,
        /** A condition and two values. */
        CHOICE,
        /** A target and a value. The text is the operator that joins the old value and the new, or empty. */
        ASSIGNMENT,
        /** An array, table, object or braced list. */
        LIST,
        /** A part of a list that has a key. */
        ENTRY,
        /** The declarations of its arguments, then its body. The text is its name, if it has one. */
        FUNCTION,
        /** The name of a type, which may be empty, then perhaps a value. The text is the variable. */
        DECLARATION,
        /** Statements with variables of their own. */
        BLOCK,
        /** Conditions, each followed by its statement. The text is {@code switch} if one runs on into the next. */
        BRANCHES,
        /** A start, a condition, a step and a body. The text is {@code do} if the condition comes after the body. */
        LOOP,
        RETURN,
        /** The text is {@code break} or {@code continue}. */
        JUMP,
        /** Anything else. Its parts are still read, and its value is unknown. */
        OTHER
    }

    public SyntaxNode part(int index) {
        return parts.get(index);
    }

    public SyntaxNode last() {
        return parts.get(parts.size() - 1);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean is(Kind other, String spelling) {
        return kind == other && text.equals(spelling);
    }
}
