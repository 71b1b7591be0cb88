package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.text.Location;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A piece of an expression, before it is broken into lines: an opening, parts separated by commas, and a closing.
 *
 * @param block the id of the action that this builds, or {@link Location#NO_BLOCK}
 * @param lineComment a comment for the line on which this starts, or empty
 * @param width the length on one line, or {@link #NEVER_FITS}
 */
public record CodeFragment(
        String open, List<CodeFragment> parts, String close, Shape shape, long block, String lineComment, int width) {
    static final int NEVER_FITS = 1 << 20;

    /** When a fragment is broken into lines. */
    public enum Shape {
        /** Only if it is too long. */
        CALL,
        /** Always, with a part on each line. */
        LIST,
        /** Always, with the closing on a line of its own. */
        BODY,
        /** Never: it only adds text to either end of its one part. */
        AFFIX
    }

    public static CodeFragment of(String text) {
        return call(text, List.of(), "");
    }

    public static CodeFragment call(String open, List<CodeFragment> parts, String close) {
        long width = (long) open.length() + close.length() + 2L * Math.max(0, parts.size() - 1);
        for (CodeFragment part : parts) {
            width += part.width;
        }
        return new CodeFragment(
                open, parts, close, Shape.CALL, Location.NO_BLOCK, "", (int) Math.min(width, NEVER_FITS));
    }

    /** A call of {@code function}. */
    public static CodeFragment call(String function, List<CodeFragment> arguments) {
        return call(function + "(", arguments, ")");
    }

    public static CodeFragment call(String function, CodeFragment... arguments) {
        return call(function, List.of(arguments));
    }

    public CodeFragment shaped(Shape other) {
        return new CodeFragment(open, parts, close, other, block, lineComment, NEVER_FITS);
    }

    /** This fragment between two pieces of text. */
    public CodeFragment within(String before, String after) {
        int longer = Math.min(before.length() + width + after.length(), NEVER_FITS);
        return new CodeFragment(before, List.of(this), after, Shape.AFFIX, Location.NO_BLOCK, "", longer);
    }

    public CodeFragment forBlock(long id, String comment) {
        return new CodeFragment(open, parts, close, shape, id, comment, width);
    }

    boolean neverFits() {
        return width == NEVER_FITS;
    }

    /** The fragment on one line, for one that is short. */
    public String text() {
        return parts.stream().map(CodeFragment::text).collect(Collectors.joining(", ", open, close));
    }
}
