package dev.kinora.editor.assets.font;

import dev.kinora.draw.LabelStyle;
import dev.kinora.engine.Vec2;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A label's text broken into lines and aligned, in a box of a size. */
public record TextBlock(List<Typeface.Line> lines, Vec2 size) {
    public static TextBlock of(LabelStyle style, Typeface face) {
        Vec2 box = style.box();
        List<String> texts = Arrays.stream(style.text().split("\\R", -1))
                .flatMap(paragraph -> box.x() > 0 ? wrapped(paragraph, box.x(), face).stream() : Stream.of(paragraph))
                .toList();
        double[] widths = texts.stream().mapToDouble(face::width).toArray();
        double textHeight = Math.ceil(texts.size() * face.lineHeight());
        double width = box.x() > 0 ? box.x() : Math.ceil(Arrays.stream(widths).reduce(0, Math::max));
        double height = box.y() > 0 ? box.y() : textHeight;
        // Whole units keep a bitmap font's pixels sharp.
        double top = Math.rint((height - textHeight) * style.align().y());
        List<Typeface.Line> lines = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            double x = Math.rint((width - widths[i]) * style.align().x());
            lines.add(new Typeface.Line(texts.get(i), x, top + i * face.lineHeight()));
        }
        return new TextBlock(lines, new Vec2((float) width, (float) height));
    }

    /** Breaks between words, between Chinese and Japanese characters, and inside a word that fills a line by itself. */
    private static List<String> wrapped(String paragraph, double room, Typeface face) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        double used = 0;
        for (String word : pieces(paragraph, BreakIterator.getLineInstance(Locale.ROOT))) {
            boolean tooLong = face.width(word.stripTrailing()) > room;
            for (String piece :
                    tooLong ? pieces(word, BreakIterator.getCharacterInstance(Locale.ROOT)) : List.of(word)) {
                if (!line.isEmpty() && !piece.isBlank() && used + face.width(piece.stripTrailing()) > room) {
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
