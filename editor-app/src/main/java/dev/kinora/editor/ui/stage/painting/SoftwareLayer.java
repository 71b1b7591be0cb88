package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.paint.Java2dSurface;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.awt.image.DataBufferInt;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** Paints the back of a scene with Java2D, when it has a blend that a canvas lacks. That is exact, but slower. */
final class SoftwareLayer {
    private List<DrawItem<Picture>> painted = List.of();
    private @Nullable Image image;

    /** The first item must fill the whole canvas, opaquely. {@code density} is pixels to a unit of the canvas. */
    void paint(List<DrawItem<Picture>> items, GraphicsContext graphics, double density) {
        Canvas canvas = graphics.getCanvas();
        int width = Math.max(1, (int) (Math.ceil(canvas.getWidth()) * density));
        int height = Math.max(1, (int) (Math.ceil(canvas.getHeight()) * density));
        if (image == null || image.getWidth() != width || !items.equals(painted)) {
            Java2dSurface surface = new Java2dSurface(width, height);
            surface.drawAll(items.stream().map(item -> scaled(item, density)).toList());
            int[] opaque = ((DataBufferInt) surface.image().getRaster().getDataBuffer()).getData();
            image = PixelImages.copy(new Pixels(width, height, opaque));
            painted = List.copyOf(items);
        }
        graphics.drawImage(image, 0, 0, width / density, height / density);
    }

    private static DrawItem<Picture> scaled(DrawItem<Picture> item, double by) {
        List<Vec2> clip = item.clip().stream()
                .map(corner -> new Vec2((float) (corner.x() * by), (float) (corner.y() * by)))
                .toList();
        Matrix matrix = Matrix.scaling(by, by).times(item.matrix());
        return new DrawItem<>(matrix, item.picture(), item.round(), item.color(), item.alpha(), item.blend(), clip);
    }
}
