package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * Printed code.
 *
 * @param spans the lines of each action and track, inner ones before those that hold them
 * @param start the first line of the functions
 */
public record Listing(List<String> lines, List<Span> spans, int start, List<Message> caveats) {
    /** The lines that build one action or track, counted from 0. {@code last} is one of them. */
    public record Span(long block, int first, int last) {
        public boolean covers(int line) {
            return line >= first && line <= last;
        }
    }

    /** This listing with further caveats. */
    public Listing withCaveats(List<Message> more) {
        return new Listing(
                lines,
                spans,
                start,
                Stream.concat(caveats.stream(), more.stream()).toList());
    }

    public String text() {
        return String.join("\n", lines) + "\n";
    }
}
