package dev.kinora.editor.ui.kit;

import java.util.HashMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.javafx.FontIcon;

/** Material Design icons by their Ikonli code, such as {@code mdi2p-play}, as controls' graphics or on a canvas. */
public final class Icons {
    private record Sized(String code, int size) {}

    private record Glyph(String text, Font font) {}

    private static final Map<Sized, Glyph> GLYPHS = new HashMap<>();

    private Icons() {}

    public static FontIcon of(String code) {
        return new FontIcon(code);
    }

    /** An icon that keeps its colour whatever the control around it does. */
    public static FontIcon of(String code, Color color) {
        FontIcon icon = of(code);
        icon.setStyle(icon.getStyle() + "-fx-icon-color: " + color.toString().replace("0x", "#") + ";");
        return icon;
    }

    /** Draws an icon centred on a point. */
    public static void draw(GraphicsContext graphics, String code, double x, double y, int size, Paint paint) {
        Glyph glyph = GLYPHS.computeIfAbsent(new Sized(code, size), Icons::load);
        graphics.save();
        graphics.setFont(glyph.font());
        graphics.setFill(paint);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.fillText(glyph.text(), x, y);
        graphics.restore();
    }

    private static Glyph load(Sized wanted) {
        FontIcon icon = of(wanted.code());
        // An icon gets its font from a style, which is applied only within a scene.
        new Scene(new Group(icon)).getRoot().applyCss();
        return new Glyph(icon.getText(), Font.font(icon.getFont().getFamily(), wanted.size()));
    }
}
