package dev.kinora.editor.assets.font;

import dev.kinora.draw.LabelStyle;
import dev.kinora.engine.Vec2;
import java.awt.geom.Rectangle2D;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A label's text broken into lines and aligned, in a box of a size. The {@code overflow} is how much taller than the box the text is. */
public record TextBlock(List<Typeface.Line> lines, Vec2 size, double overflow) {
    private static final String IDEOGRAPHS = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3000-\\u303f";

    /** An ideograph or a word, with the spaces after it. */
    private static final Pattern ENGINE_WORD =
            Pattern.compile("(?:[" + IDEOGRAPHS + "]|[^\\s" + IDEOGRAPHS + "]++)\\s*+|\\s++");

    public static TextBlock of(LabelStyle style, Typeface face) {
        Vec2 box = style.box();
        List<String> texts = Arrays.stream(style.text().split("\\R", -1))
                .flatMap(paragraph -> box.x() > 0 ? wrapped(paragraph, box.x(), face).stream() : Stream.of(paragraph))
                .toList();
        double[] widths = texts.stream().mapToDouble(face::width).toArray();
        double textHeight = Math.ceil(texts.size() * face.lineHeight());
        double width = box.x() > 0 ? box.x() : Math.ceil(Arrays.stream(widths).reduce(0, Math::max));
        double height = box.y() > 0 ? box.y() : textHeight;
        // The system starts lines on whole pixels, whereas the engine centres them exactly.
        DoubleUnaryOperator place = face.isSetBySystem() ? Math::rint : DoubleUnaryOperator.identity();
        double top = place.applyAsDouble((height - textHeight) * style.align().y());
        List<Typeface.Line> lines = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            double x = place.applyAsDouble((width - widths[i]) * style.align().x());
            lines.add(new Typeface.Line(texts.get(i), x, top + i * face.lineHeight()));
        }
        return new TextBlock(lines, new Vec2((float) width, (float) height), Math.max(0, textHeight - height));
    }

    /** What shows of the text's ink. The box cuts off an overflow, but leaves as much as reaches past the text's own lines. */
    public Rectangle2D shown(Rectangle2D ink) {
        if (overflow == 0) {
            return ink;
        }
        double top = lines.get(0).top();
        double above = Math.max(0, top - ink.getMinY());
        double below = Math.max(0, ink.getMaxY() - (top + size.y() + overflow));
        return new Rectangle2D.Double(ink.getX(), -above, ink.getWidth(), above + size.y() + below);
    }

    /** Breaks between words, between Chinese and Japanese characters, and inside a word that fills a line by itself. */
    private static List<String> wrapped(String paragraph, double room, Typeface face) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        double used = 0;
        List<String> words = face.isSetBySystem()
                ? pieces(paragraph, BreakIterator.getLineInstance(Locale.ROOT))
                : ENGINE_WORD
                        .matcher(paragraph)
                        .results()
                        .map(MatchResult::group)
                        .toList();
        for (String word : words) {
            boolean tooLong = face.reach(word.stripTrailing()) > room;
            for (String piece :
                    tooLong ? pieces(word, BreakIterator.getCharacterInstance(Locale.ROOT)) : List.of(word)) {
                if (!line.isEmpty() && !piece.isBlank() && used + face.reach(piece.stripTrailing()) > room) {
                    lines.add(line.toString().stripTrailing());
                    line.setLength(0);
                    used = 0;
                }
                line.append(piece);
                used += face.width(piece);
            }
        }
        lines.add(line.toString().stripTrailing());
        return lines;
    }

    private static List<String> pieces(String text, BreakIterator breaks) {
        breaks.setText(text);
        List<String> pieces = new ArrayList<>();
        for (int start = breaks.first(), end = breaks.next();
                end != BreakIterator.DONE;
                start = end, end = breaks.next()) {
            pieces.add(text.substring(start, end));
        }
        return pieces;
    }
}
