package dev.kinora.editor.ui.kit;

import java.util.HashMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.IkonHandler;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.javafx.JavaFXFontLoader;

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
        IkonHandler pack =
                IkonResolverProvider.getInstance(JavaFXFontLoader.getInstance()).resolve(wanted.code());
        String text = Character.toString(pack.resolve(wanted.code()).getCode());
        return new Glyph(text, Font.font(pack.getFontFamily(), wanted.size()));
    }
}
