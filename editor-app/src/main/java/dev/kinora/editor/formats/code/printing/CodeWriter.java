package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.text.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects lines of code, breaks fragments to fit them, and remembers which lines build which block. */
public final class CodeWriter {
    /** A call shorter than this is easier to read past the margin than in pieces. */
    private static final int SHORT_CALL = 32;

    /** Past this depth nothing is indented further, so that the text grows no faster than the document. */
    private static final int MAX_INDENT = 16;

    /** More than this after a closing bracket, such as a method call, gets a line of its own. */
    private static final int LONGEST_TAIL = 16;

    private static final Pattern WORD_OR_STRING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|//.*|\\.?\\w+");

    private final Syntax syntax;
    private final Margins margins;
    private final List<String> lines = new ArrayList<>();
    private final List<Listing.Span> spans = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();
    private final List<String> lineComments = new ArrayList<>();
    private int depth;

    public CodeWriter(Dialect dialect, Margins margins, int depth) {
        this.margins = margins;
        this.syntax = dialect.syntax;
        this.depth = depth;
    }

    public List<String> lines() {
        return lines;
    }

    /** Inner blocks come before those that hold them. */
    public List<Listing.Span> spans() {
        return spans;
    }

    /** The words of the code from a line on, without members and those in strings. */
    public Set<String> wordsFrom(int first) {
        return wordsOf(lines.subList(first, lines.size()).stream());
    }

    public static Set<String> wordsOf(Stream<String> code) {
        return code.flatMap(text -> WORD_OR_STRING.matcher(text).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    /** Writes code that builds none of the timeline's blocks. */
    public void unmarked(Runnable writing) {
        int before = spans.size();
        writing.run();
        spans.subList(before, spans.size()).clear();
    }

    public void line(String text) {
        line(CodeFragment.of(text));
    }

    public void line(CodeFragment fragment) {
        startLine(depth);
        write(fragment, depth, 0);
        endLine();
    }

    public void statement(CodeFragment fragment) {
        line(fragment.within("", syntax.terminator()));
    }

    public void comment(String text) {
        line(syntax.commentMark() + " " + text);
    }

    /** Copies some lines, after an empty one. */
    public void paragraph(String text) {
        blankLine();
        text.lines().forEach(next -> {
            if (next.isEmpty()) {
                blankLine();
            } else {
                line(next);
            }
        });
    }

    /** Leaves one empty line, however often it is asked. */
    public void blankLine() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
    }

    /** Starts an indented block with a line. */
    public void open(CodeFragment head) {
        line(head);
        depth++;
    }

    public void open(String head) {
        open(CodeFragment.of(head));
    }

    /** Ends an indented block with a line. */
    public void close(String text) {
        if (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        depth--;
        line(text);
    }

    /** {@code following} is the length of what must still go on the fragment's last line. */
    private void write(CodeFragment fragment, int indent, int following) {
        int first = lines.size();
        if (!fragment.lineComment().isEmpty()) {
            lineComments.add(fragment.lineComment());
        }
        boolean fits = line.length() + fragment.width() + following <= margins.width();
        line.append(fragment.open());
        int after = following + fragment.close().length();
        if (fits || staysOnItsLine(fragment)) {
            writeParts(fragment, indent, fits ? 0 : after, () -> line.append(' '));
        } else if (!fragment.parts().isEmpty()) {
            newLine(indent + 1);
            boolean body = fragment.shape() == CodeFragment.Shape.BODY || following > LONGEST_TAIL;
            writeParts(fragment, indent + 1, body ? 0 : after, () -> newLine(indent + 1));
            if (body) {
                newLine(indent);
            }
        }
        line.append(fragment.close());
        if (fragment.block() != Location.NO_BLOCK) {
            spans.add(new Listing.Span(fragment.block(), first, lines.size()));
        }
    }

    private void writeParts(CodeFragment fragment, int indent, int after, Runnable separator) {
        List<CodeFragment> parts = fragment.parts();
        for (int index = 0; index < parts.size(); index++) {
            boolean last = index == parts.size() - 1;
            write(parts.get(index), indent, last ? after : 1);
            if (!last) {
                line.append(",");
                separator.run();
            }
        }
    }

    /**
     * Whether the parts need no lines of their own. A call that only wraps a list leaves the breaking to that list, and
     * a short call may pass the margin.
     */
    private boolean staysOnItsLine(CodeFragment fragment) {
        return switch (fragment.shape()) {
            case AFFIX -> true;
            case LIST, BODY -> false;
            case CALL ->
                wrapsList(fragment)
                        ? line.length() + fragment.parts().get(0).open().length() <= margins.width()
                        : fragment.width() < SHORT_CALL;
        };
    }

    private static boolean wrapsList(CodeFragment fragment) {
        return fragment.open().endsWith("(")
                && !fragment.parts().isEmpty()
                && (fragment.neverFits()
                        || List.of("[", "{").contains(fragment.parts().get(0).open()));
    }

    private void newLine(int indent) {
        endLine();
        startLine(indent);
    }

    private void startLine(int indent) {
        line.append(" ".repeat(margins.indent() * Math.min(indent, MAX_INDENT)));
    }

    private void endLine() {
        if (!lineComments.isEmpty()) {
            line.append(" " + syntax.commentMark() + " " + String.join(", ", lineComments));
            lineComments.clear();
        }
        lines.add(line.toString());
        line.setLength(0);
    }
}
