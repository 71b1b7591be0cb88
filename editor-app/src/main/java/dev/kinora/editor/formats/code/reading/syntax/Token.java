package dev.kinora.editor.formats.code.reading.syntax;

import java.util.Set;

/**
 * A word, number, string or mark of the source.
 *
 * @param text for a string, what it stands for; for a comment, what follows its mark
 * @param start where it starts in the source, in characters
 */
public record Token(Kind kind, String text, int line, int start, int end) {
    enum Kind {
        WORD,
        NUMBER,
        TEXT,
        MARK,
        COMMENT,
        END
    }

    public boolean is(String spelling) {
        return kind != Kind.TEXT && text.equals(spelling);
    }

    public boolean isIn(Set<String> spellings) {
        return kind != Kind.TEXT && spellings.contains(text);
    }

    boolean isWord() {
        return kind == Kind.WORD;
    }

    /** A mark that the source does not have, in this token's place. */
    Token implying(String mark) {
        return new Token(Kind.MARK, mark, line, start, start);
    }
}
