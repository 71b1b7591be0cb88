package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.paint.PixelBox;
import dev.kinora.editor.paint.TilePainter;
import java.nio.IntBuffer;
import java.util.List;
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

    /** JavaFX may still be rendering the last frame from the image that shows, so the next goes into a second one. */
    private final class Patch extends ImageView {
        private final PixelBox area;
        private PatchImage shown;
        private PatchImage spare;

        Patch(PixelBox area) {
            this.area = area;
            shown = PatchImage.of(area);
            spare = PatchImage.of(area);
            setX(area.left());
            setY(area.top());
            setSmooth(false);
        }

        void update() {
            PatchImage next = spare;
            next.pixels().updateBuffer(buffer -> {
                copyTo(buffer.getBuffer().array());
                return null;
            });
            spare = shown;
            shown = next;
            setImage(next.image());
        }

        private void copyTo(int[] copy) {
            for (int row = 0; row < area.height(); row++) {
                int start = (area.top() + row) * size.width() + area.left();
                System.arraycopy(pixels, start, copy, row * area.width(), area.width());
            }
        }
    }

    private record PatchImage(PixelBuffer<IntBuffer> pixels, WritableImage image) {
        static PatchImage of(PixelBox area) {
            IntBuffer ints = IntBuffer.allocate(area.width() * area.height());
            PixelBuffer<IntBuffer> pixels =
                    new PixelBuffer<>(area.width(), area.height(), ints, PixelFormat.getIntArgbPreInstance());
            return new PatchImage(pixels, new WritableImage(pixels));
        }
    }

    PixelView(PixelBox size) {
        this.size = size;
        painter = new TilePainter(size.width(), size.height(), 0);
        pixels = new int[size.width() * size.height()];
        patches = size.cut(PATCH_WIDTH, PATCH_HEIGHT).stream().map(Patch::new).toList();
        getChildren().addAll(patches);
    }

    PixelBox size() {
        return size;
    }

    void show(List<DrawItem<Picture>> items) {
        List<PixelBox> painted = painter.repaint(items, pixels);
        for (Patch patch : patches) {
            if (painted.stream().anyMatch(tile -> !tile.within(patch.area).isEmpty())) {
                patch.update();
            }
        }
    }
}
