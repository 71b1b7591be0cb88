package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.ui.kit.Drawing;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.Theme.Role;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** Draws the timeline's shapes and text in a theme's colours, clipped to the view. */
public record TimelineCanvas(GraphicsContext graphics, Theme theme, double width) implements Drawing {
    static final double RADIUS = 4;

    /** The sizes and weights of text. */
    enum Face {
        SMALL(Font.font(10)),
        PLAIN(Font.font(11)),
        NAME(Font.font(12)),
        STRONG(Font.font(null, FontWeight.BOLD, 10));

        @SuppressWarnings("ImmutableEnumChecker")
        private final Font font;

        Face(Font font) {
            this.font = font;
        }
    }

    private record Letter(Face face, int code) {}

    private static final Map<Letter, Double> WIDTHS = new HashMap<>();
    private static final double OFF_SCREEN = 20;

    public Color color(Role role) {
        return theme.color(role);
    }

    Color color(Role role, double opacity) {
        return Drawing.faded(color(role), opacity);
    }

    /** A colour blended into the lanes' background. */
    Color tint(Color color, double strength) {
        return color(theme == Theme.DARK ? Role.WELL : Role.PANEL).interpolate(color, strength);
    }

    /** A colour made lighter or darker, to stand out against its own {@link #tint}. */
    Color contrasting(Color color) {
        return theme == Theme.DARK ? color.interpolate(Color.WHITE, 0.25) : color.interpolate(Color.BLACK, 0.3);
    }

    /** A block may be millions of pixels wide, which the canvas would draw slowly or not at all. */
    Box clipped(Box box) {
        double left = Math.max(box.x(), -OFF_SCREEN);
        return box.withSpan(left, Math.max(0, Math.min(box.right(), width + OFF_SCREEN) - left));
    }

    void fill(Box whole, Paint paint) {
        Box box = clipped(whole);
        graphics.setFill(paint);
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }

    void fillRounded(Box whole, Paint paint) {
        Box box = clipped(whole);
        graphics.setFill(paint);
        graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * RADIUS, 2 * RADIUS);
    }

    public void outline(Box whole, Color color, double thickness) {
        Box box = clipped(whole).inset(thickness / 2);
        graphics.setStroke(color);
        graphics.setLineWidth(thickness);
        graphics.strokeRoundRect(
                box.x(), box.y(), box.width(), box.height(), 2 * RADIUS - thickness, 2 * RADIUS - thickness);
    }

    void icon(String code, Box box, int size, Color color) {
        Icons.draw(graphics, code, Math.rint(box.centreX()), Math.rint(box.centreY()), size, color);
    }

    /** Writes from the left of a box, and ends in an ellipsis where there is no more room. */
    void text(String text, Box box, Face face, Color color) {
        write(fitted(text, face, box.width()), box.x(), box, face, color);
    }

    /** Writes a name from the left of a box. One that is too long loses its middle, since names often differ at the end. */
    void name(String name, Box box, Face face, Color color) {
        write(withoutMiddle(name.replace('\n', ' '), face, box.width()), box.x(), box, face, color);
    }

    private static String withoutMiddle(String name, Face face, double room) {
        if (measure(name, face) <= room) {
            return name;
        }
        double left = room - measure("…", face);
        int head = 0;
        int tail = name.length();
        for (boolean atEnd = true; head < tail; atEnd = !atEnd) {
            int letter = atEnd ? name.codePointBefore(tail) : name.codePointAt(head);
            left -= width(new Letter(face, letter));
            if (left < 0) {
                break;
            }
            head += atEnd ? 0 : Character.charCount(letter);
            tail -= atEnd ? Character.charCount(letter) : 0;
        }
        return name.substring(0, head) + "…" + name.substring(tail);
    }

    /** Writes up to the right of a box, and returns where the text starts. */
    double rightText(String text, Box box, Face face, Color color) {
        String shown = fitted(text, face, box.width());
        double x = box.right() - measure(shown, face);
        write(shown, x, box, face, color);
        return x;
    }

    void centredText(String text, Box box, Face face, Color color) {
        String shown = fitted(text, face, box.width());
        write(shown, box.centreX() - measure(shown, face) / 2, box, face, color);
    }

    private void write(String text, double x, Box line, Face face, Color color) {
        if (!text.isEmpty()) {
            graphics.setFont(face.font);
            graphics.setFill(color);
            graphics.fillText(text, Math.rint(x), Math.rint(line.centreY() + face.font.getSize() * 0.35));
        }
    }

    /** Shortens a text to a width, with an ellipsis. If fewer than three letters fit, nothing is shown. */
    private static String fitted(String whole, Face face, double room) {
        String text = whole.replace('\n', ' ');
        double ellipsis = measure("…", face);
        double used = 0;
        int kept = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            kept = used + ellipsis <= room ? at : kept;
            used += width(new Letter(face, text.codePointAt(at)));
            if (used > room) {
                return kept < 3 ? "" : text.substring(0, kept).stripTrailing() + "…";
            }
        }
        return text;
    }

    static double measure(String text, Face face) {
        return text.codePoints()
                .mapToDouble(code -> width(new Letter(face, code)))
                .sum();
    }

    private static double width(Letter letter) {
        return WIDTHS.computeIfAbsent(letter, unknown -> {
            Text text = new Text(Character.toString(unknown.code()));
            text.setFont(unknown.face().font);
            return text.getLayoutBounds().getWidth();
        });
    }
}
