package dev.kinora.editor.manual;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table of the manual, written a row at a time. */
public final class MarkdownTable {
    private final StringBuilder text = new StringBuilder();

    public MarkdownTable(String... headings) {
        row(headings);
        append(Collections.nCopies(headings.length, "---"));
    }

    public static String code(Object name) {
        return "`" + name + "`";
    }

    static String listed(Stream<String> items) {
        return items.collect(Collectors.joining(", "));
    }

    public void row(String... cells) {
        append(Stream.of(cells).map(cell -> cell.replace("|", "\\|")).toList());
    }

    private void append(List<String> cells) {
        text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
