package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A picture in memory to paint on, clear at first. It needs no display. Pictures in a premultiplied blend must come already tinted. */
public final class Java2dSurface implements Surface<Picture> {
    private static final Rectangle2D SQUARE = new Rectangle2D.Double(0, 0, 1, 1);
    private static final Shape CIRCLE = new Ellipse2D.Double(0, 0, 1, 1);

    private final BufferedImage image;
    private final Rasteriser rasteriser;
    private List<Vec2> clipCorners = List.of();
    private @Nullable BufferedImage layer;
    private @Nullable Path2D clip;

    public Java2dSurface(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        rasteriser = new Rasteriser(pixelsOf(image), width);
    }

    /** The picture's own rows from the top, as premultiplied {@code 0xAARRGGBB}. */
    public int[] pixels() {
        return pixelsOf(image);
    }

    public BufferedImage image() {
        return image;
    }

    @Override
    public void draw(DrawItem<Picture> item) {
        boolean additive = item.blend().equals(Blend.ADD);
        if (!additive && !item.blend().equals(Blend.NORMAL)) {
            rasteriser.draw(item, clipCorners);
            return;
        }
        rasteriser.endRun();
        Matrix matrix = item.matrix();
        Picture picture = item.picture();
        draw(matrix, item.alpha(), additive, graphics -> {
            if (picture == null) {
                graphics.setColor(new Color(item.color().packed()));
                graphics.fill(affine(matrix).createTransformedShape(item.round() ? CIRCLE : SQUARE));
            } else {
                Pixels pixels = picture.pixels();
                Matrix perPixel = matrix.times(Matrix.scaling(1.0 / pixels.width(), 1.0 / pixels.height()));
                graphics.drawImage(pixels.asImage(), affine(perPixel), null);
            }
        });
    }

    @Override
    public void drawAll(List<DrawItem<Picture>> items) {
        Surface.super.drawAll(items);
        rasteriser.endRun();
    }

    @Override
    public void clip(List<Vec2> polygon) {
        Path2D outline = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        outline.moveTo(polygon.get(0).x(), polygon.get(0).y());
        polygon.forEach(corner -> outline.lineTo(corner.x(), corner.y()));
        outline.closePath();
        clip = outline;
        clipCorners = polygon;
    }

    @Override
    public void unclip() {
        clip = null;
        clipCorners = List.of();
    }

    /**
     * Java2D can neither add colours nor clip with soft edges. So such a shape is drawn on a clear layer, which is trimmed
     * and then laid on or added.
     */
    private void draw(Matrix matrix, double alpha, boolean additive, Consumer<Graphics2D> drawing) {
        Rectangle area = areaOf(matrix);
        if (area.isEmpty()) {
            return;
        }
        Path2D cutting = clip != null && !clip.contains(area) ? clip : null;
        boolean layered = additive || cutting != null;
        Graphics2D graphics = Pixels.smoothGraphics(layered ? layer() : image);
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) alpha));
        graphics.setClip(area);
        drawing.accept(graphics);
        if (cutting != null) {
            Path2D outside = new Path2D.Float(cutting);
            outside.append(area, false);
            graphics.setComposite(AlphaComposite.DstOut);
            graphics.setColor(Color.BLACK);
            graphics.fill(outside);
        }
        graphics.dispose();
        if (layered) {
            mergeAndClear(pixelsOf(layer()), area, additive);
        }
    }

    /** The pixels that an item may change. */
    private Rectangle areaOf(Matrix matrix) {
        Rectangle2D reach = affine(matrix).createTransformedShape(SQUARE).getBounds2D();
        Rectangle2D allowed = clip == null ? reach : reach.createIntersection(clip.getBounds2D());
        return allowed.createIntersection(image.getRaster().getBounds()).getBounds();
    }

    private BufferedImage layer() {
        if (layer == null) {
            layer = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB_PRE);
        }
        return layer;
    }

    private void mergeAndClear(int[] above, Rectangle area, boolean additive) {
        int[] pixels = pixelsOf(image);
        for (int row = area.y; row < area.y + area.height; row++) {
            int start = row * image.getWidth() + area.x;
            for (int i = start; i < start + area.width; i++) {
                if (above[i] == 0) {
                    continue;
                }
                int kept = additive ? 255 : 255 - (above[i] >>> 24);
                int sum = 0;
                for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                    int under = ((pixels[i] >>> shift & 0xff) * kept + 127) / 255;
                    sum |= Math.min(255, under + (above[i] >>> shift & 0xff)) << shift;
                }
                pixels[i] = sum;
                above[i] = 0;
            }
        }
    }

    private static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private static AffineTransform affine(Matrix matrix) {
        return new AffineTransform(matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.tx(), matrix.ty());
    }
}
