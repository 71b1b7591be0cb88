package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.paint.BackdropPainter;
import dev.kinora.editor.paint.Java2dSurface;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Paints the back of a scene as an export does, when it has particles or a blend that a canvas lacks. */
final class SoftwareLayer {
    /** Past this many pixels blended in a painting, a HiDPI screen gets one pixel to a unit. */
    private static final double MOST_WHEN_SHARP = 4e6;

    /** Past this many, as when zoomed far into a dense effect, the painting gets coarser rather than slower. */
    private static final double MOST_BLENDED = 10e6;

    private static final double LEAST_DENSITY = 1.0 / 32;

    private List<DrawItem<Picture>> painted = List.of();
    private @Nullable Target target;

    /** What is kept for as long as the size stays. */
    private record Target(double density, BackdropPainter painter, Java2dSurface surface, WritableImage image) {}

    /** The first item must fill the whole canvas, opaquely. {@code sharpest} is pixels to a unit of the canvas. */
    void paint(List<DrawItem<Picture>> items, GraphicsContext graphics, double sharpest) {
        Canvas canvas = graphics.getCanvas();
        double density = densityFor(items, canvas, sharpest);
        int width = Math.max(1, (int) Math.ceil(Math.ceil(canvas.getWidth()) * density));
        int height = Math.max(1, (int) Math.ceil(Math.ceil(canvas.getHeight()) * density));
        Target now = target;
        if (now == null
                || now.density() != density
                || now.image().getWidth() != width
                || now.image().getHeight() != height) {
            now = new Target(
                    density,
                    new BackdropPainter(0),
                    new Java2dSurface(width, height),
                    new WritableImage(width, height));
            target = now;
            painted = List.of();
        }
        if (!items.equals(painted)) {
            painted = List.copyOf(items);
            List<DrawItem<Picture>> inPixels = density == 1
                    ? painted
                    : items.stream().map(item -> scaled(item, density)).toList();
            now.painter().paint(inPixels, now.surface());
            int[] pixels = now.surface().pixels();
            now.image()
                    .getPixelWriter()
                    .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        }
        graphics.drawImage(now.image(), 0, 0, width / density, height / density);
    }

    private static double densityFor(List<DrawItem<Picture>> items, Canvas canvas, double sharpest) {
        double blended = items.stream()
                .filter(item -> !CanvasSurface.canDraw(item.blend()))
                .mapToDouble(item -> areaOn(canvas, item.matrix()))
                .sum();
        double density = blended * sharpest * sharpest > MOST_WHEN_SHARP ? 1 : sharpest;
        while (density > LEAST_DENSITY && blended * density * density > MOST_BLENDED) {
            density /= 2;
        }
        return density;
    }

    /** At most how much of the canvas an item covers. */
    private static double areaOn(Canvas canvas, Matrix item) {
        return Math.min(
                Math.abs(item.determinant()),
                overlap(item.tx(), item.a(), item.c(), canvas.getWidth())
                        * overlap(item.ty(), item.b(), item.d(), canvas.getHeight()));
    }

    private static double overlap(double corner, double side, double otherSide, double length) {
        double low = corner + Math.min(0, side) + Math.min(0, otherSide);
        return Math.max(0, Math.min(low + Math.abs(side) + Math.abs(otherSide), length) - Math.max(low, 0));
    }

    private static DrawItem<Picture> scaled(DrawItem<Picture> item, double by) {
        List<Vec2> clip = item.clip().stream()
                .map(corner -> new Vec2((float) (corner.x() * by), (float) (corner.y() * by)))
                .toList();
        Matrix matrix = Matrix.scaling(by, by).times(item.matrix());
        return new DrawItem<>(matrix, item.picture(), item.round(), item.color(), item.alpha(), item.blend(), clip);
    }
}
