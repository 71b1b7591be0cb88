package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.paint.PixelBox;
import dev.kinora.editor.paint.TilePainter;
import java.nio.IntBuffer;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/**
 * Shows draw lists at one size, as a {@link TilePainter} paints them. JavaFX draws all of an image again when any of it
 * changes, so the picture is shown in patches.
 */
final class PixelView extends Group {
    private static final int PATCH_WIDTH = 256;
    private static final int PATCH_HEIGHT = 128;

    private final PixelBox size;
    private final TilePainter painter;
    private final int[] pixels;
    private final List<Patch> patches;

    private record Patch(PixelBox area, PixelBuffer<IntBuffer> buffer) {
        Patch(PixelBox area) {
            this(
                    area,
                    new PixelBuffer<>(
                            area.width(),
                            area.height(),
                            IntBuffer.allocate(area.width() * area.height()),
                            PixelFormat.getIntArgbPreInstance()));
        }
    }

    PixelView(PixelBox size) {
        this.size = size;
        painter = new TilePainter(size.width(), size.height(), 0);
        pixels = new int[size.width() * size.height()];
        patches = size.cut(PATCH_WIDTH, PATCH_HEIGHT).stream().map(Patch::new).toList();
        for (Patch patch : patches) {
            ImageView view = new ImageView(new WritableImage(patch.buffer()));
            view.setX(patch.area().left());
            view.setY(patch.area().top());
            view.setSmooth(false);
            getChildren().add(view);
        }
    }

    PixelBox size() {
        return size;
    }

    void show(List<DrawItem<Picture>> items) {
        List<PixelBox> painted = painter.repaint(items, pixels);
        for (Patch patch : patches) {
            painted.stream()
                    .map(patch.area()::within)
                    .filter(part -> !part.isEmpty())
                    .reduce(PixelBox::joined)
                    .ifPresent(changed -> patch.buffer().updateBuffer(buffer -> copy(changed, patch)));
        }
    }

    /** Returns the changed part in the patch's own coordinates. */
    private Rectangle2D copy(PixelBox changed, Patch patch) {
        int left = changed.left() - patch.area().left();
        int top = changed.top() - patch.area().top();
        for (int row = 0; row < changed.height(); row++) {
            System.arraycopy(
                    pixels,
                    (changed.top() + row) * size.width() + changed.left(),
                    patch.buffer().getBuffer().array(),
                    (top + row) * patch.area().width() + left,
                    changed.width());
        }
        return new Rectangle2D(left, top, changed.width(), changed.height());
    }
}
