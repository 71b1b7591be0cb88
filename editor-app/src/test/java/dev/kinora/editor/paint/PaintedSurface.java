package dev.kinora.editor.paint;

import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.engine.Vec2;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;

/** A clear picture that shows all that has been drawn on it. */
public final class PaintedSurface implements Surface<Picture> {
    private final List<DrawItem<Picture>> items = new ArrayList<>();
    private final BufferedImage image;

    public PaintedSurface(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    public int[] pixels() {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        new TilePainter(image.getWidth(), image.getHeight(), 0).repaint(items, pixels);
        return pixels;
    }

    public BufferedImage image() {
        pixels();
        return image;
    }

    @Override
    public void draw(DrawItem<Picture> item) {
        items.add(item);
    }

    @Override
    public void clip(List<Vec2> polygon) {}

    @Override
    public void unclip() {}
}
