package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.text.Location;
import java.util.ArrayList;
import java.util.List;

/** Collects lines of code, breaks phrases to fit them, and remembers which lines build which block. */
public final class CodeWriter {
    /** A call shorter than this is easier to read past the margin than in pieces. */
    private static final int SHORT_CALL = 32;

    /** Past this depth nothing is indented further, so that the text grows no faster than the document. */
    private static final int DEEPEST = 16;

    /** More than this after a closing bracket, such as a method call, gets a line of its own. */
    private static final int LONGEST_TAIL = 16;

    private final Dialect dialect;
    private final Margins margins;
    private final List<String> lines = new ArrayList<>();
    private final List<Listing.Span> spans = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();
    private final List<String> remarks = new ArrayList<>();
    private int depth;

    public CodeWriter(Dialect dialect, Margins margins, int depth) {
        this.margins = margins;
        this.dialect = dialect;
        this.depth = depth;
    }

    public List<String> lines() {
        return lines;
    }

    /** Inner blocks come before those that hold them. */
    public List<Listing.Span> spans() {
        return spans;
    }

    public void line(String text) {
        line(CodeFragment.of(text));
    }

    public void line(CodeFragment phrase) {
        startLine(depth);
        write(phrase, depth, 0);
        endLine();
    }

    public void statement(CodeFragment phrase) {
        line(phrase.within("", dialect.terminator()));
    }

    public void comment(String text) {
        line(dialect.comment(text));
    }

    /** Leaves one empty line, however often it is asked. */
    public void gap() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
    }

    public void indent() {
        depth++;
    }

    /** Ends an indented block with a line. */
    public void close(String text) {
        if (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        depth--;
        line(text);
    }

    /** {@code following} is the length of what must still go on the phrase's last line. */
    private void write(CodeFragment phrase, int indent, int following) {
        int first = lines.size();
        if (!phrase.remark().isEmpty()) {
            remarks.add(phrase.remark());
        }
        boolean fits = line.length() + phrase.width() + following <= margins.width();
        line.append(phrase.open());
        int after = following + phrase.close().length();
        if (fits || staysOnItsLine(phrase)) {
            writeParts(phrase, indent, fits ? 0 : after, () -> line.append(' '));
        } else if (!phrase.parts().isEmpty()) {
            newLine(indent + 1);
            boolean body = phrase.shape() == CodeFragment.Shape.BODY || following > LONGEST_TAIL;
            writeParts(phrase, indent + 1, body ? 0 : after, () -> newLine(indent + 1));
            if (body) {
                newLine(indent);
            }
        }
        line.append(phrase.close());
        if (phrase.block() != Location.NO_BLOCK) {
            spans.add(new Listing.Span(phrase.block(), first, lines.size()));
        }
    }

    private void writeParts(CodeFragment phrase, int indent, int after, Runnable separator) {
        List<CodeFragment> parts = phrase.parts();
        for (int index = 0; index < parts.size(); index++) {
            boolean last = index == parts.size() - 1;
            write(parts.get(index), indent, last ? after : 1);
            if (!last) {
                line.append(phrase.shape() == CodeFragment.Shape.CHAIN ? "" : ",");
                separator.run();
            }
        }
    }

    /** Whether the parts need no lines of their own: a wrapper lets the list in it do the breaking, and numbers run on. */
    private boolean staysOnItsLine(CodeFragment phrase) {
        return switch (phrase.shape()) {
            case AFFIX -> true;
            case LIST, BODY, CHAIN -> false;
            case CALL ->
                wrapsList(phrase)
                        ? line.length() + phrase.parts().get(0).open().length() <= margins.width()
                        : phrase.width() < SHORT_CALL;
        };
    }

    private static boolean wrapsList(CodeFragment phrase) {
        return phrase.open().endsWith("(")
                && !phrase.parts().isEmpty()
                && (phrase.neverFits()
                        || List.of("[", "{").contains(phrase.parts().get(0).open()));
    }

    private void newLine(int indent) {
        endLine();
        startLine(indent);
    }

    private void startLine(int indent) {
        line.append(" ".repeat(margins.indent() * Math.min(indent, DEEPEST)));
    }

    private void endLine() {
        if (!remarks.isEmpty()) {
            line.append(' ').append(dialect.comment(String.join(", ", remarks)));
            remarks.clear();
        }
        lines.add(line.toString());
        line.setLength(0);
    }
}
