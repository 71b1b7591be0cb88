package dev.kinora.editor.code.reading;

import java.util.List;

/** A statement or expression of any of the languages, made of the tokens {@code from} up to but not with {@code to}. */
record Syntax(Kind kind, String text, List<Syntax> parts, int from, int to) {
    enum Kind {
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
        /** Conditions, each followed by its statement. */
        BRANCHES,
        /** A start, a condition, a step and a body. */
        LOOP,
        RETURN,
        /** Anything else. Its parts are still read, and its value is unknown. */
        OTHER
    }

    Syntax part(int index) {
        return parts.get(index);
    }

    Syntax last() {
        return parts.get(parts.size() - 1);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean is(Kind other, String spelling) {
        return kind == other && text.equals(spelling);
    }
}
