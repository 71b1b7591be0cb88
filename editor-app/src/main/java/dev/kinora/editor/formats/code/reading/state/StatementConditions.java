package dev.kinora.editor.formats.code.reading.state;

import java.util.List;

/**
 * Where a statement is, and what it takes for the game to come to it.
 *
 * @param branches the places of the branches round it that were chosen for the path
 * @param uncertainty the note that tells why it may not run just once even so, or empty
 */
public record StatementConditions(int line, List<Integer> branches, String uncertainty) {
    public static StatementConditions certain(int line) {
        return new StatementConditions(line, List.of(), "");
    }

    /** Whether the game comes to this statement whenever it comes to another. */
    public boolean follows(StatementConditions other) {
        return isCertain() || (uncertainty.isEmpty() && branches.equals(other.branches)) || equals(other);
    }

    StatementConditions anywhere() {
        return new StatementConditions(0, branches, uncertainty);
    }

    public boolean isCertain() {
        return branches.isEmpty() && uncertainty.isEmpty();
    }
}
