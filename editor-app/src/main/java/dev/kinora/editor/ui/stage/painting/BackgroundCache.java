package dev.kinora.editor.ui.stage.painting;

import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.paint.Surface;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;

/**
 * Passes a painting on to a canvas, but with the large pictures at the back that stay as they are merged into one. Without a
 * graphics card, scaling each of them again takes a third of a frame's time, and copying the merged one next to none.
 */
public final class BackgroundCache implements Surface {
    /** How many paintings the back must stay the same in. Merging takes a frame or two, so it must not happen often. */
    private static final int PATIENCE = 6;

    private interface Step {
        void on(Surface surface);
    }

    private record Rect(Matrix matrix, Rgb color, double alpha, boolean additive) implements Step {
        @Override
        public void on(Surface surface) {
            surface.fillRect(matrix, color, alpha, additive);
        }
    }

    private record Picture(Matrix matrix, Pixels pixels, double alpha, boolean additive) implements Step {
        @Override
        public void on(Surface surface) {
            surface.drawPixels(matrix, pixels, alpha, additive);
        }
    }

    private final PixelImages images = new PixelImages();
    private final List<Step> steps = new ArrayList<>();
    private List<Step> still = List.of();
    private int unchanged;
    private @Nullable Image merged;
    private double pixelScale = 1;

    /** Paints what {@code painting} draws on the surface that it is given. Its first step must fill the whole canvas. */
    public void paint(GraphicsContext graphics, Consumer<Surface> painting) {
        Canvas canvas = graphics.getCanvas();
        double scale = canvas.getScene().getWindow().getRenderScaleX();
        if (scale != pixelScale) {
            pixelScale = scale;
            forget();
        }
        steps.clear();
        painting.accept(this);
        findStill();
        if (unchanged == PATIENCE && isWorthMerging(canvas)) {
            merged = merge(canvas.getWidth(), canvas.getHeight());
        }
        if (merged != null) {
            graphics.drawImage(merged, 0, 0, merged.getWidth() / density(), merged.getHeight() / density());
        }
        replay(steps.subList(merged == null ? 0 : still.size(), steps.size()), graphics);
    }

    /** Looks afresh for what stays the same. Until then, what has changed once is never merged again. */
    void forget() {
        still = List.of();
    }

    private void findStill() {
        int same = 0;
        while (same < Math.min(still.size(), steps.size()) && still.get(same).equals(steps.get(same))) {
            same++;
        }
        if (same > 0 && same == still.size()) {
            unchanged++;
            return;
        }
        // The first two steps place the panel and the stage. If they differ, so does all that follows.
        still = steps.subList(0, same < 2 ? steps.size() : same).stream()
                .takeWhile(step -> step instanceof Rect || step instanceof Picture)
                .toList();
        unchanged = 0;
        merged = null;
    }

    private boolean isWorthMerging(Canvas canvas) {
        double area = still.stream()
                .mapToDouble(step -> step instanceof Picture picture
                        ? Math.abs(picture.matrix().determinant())
                        : 0)
                .sum();
        return CanvasSurface.SOFTWARE && area > canvas.getWidth() * canvas.getHeight() / 4;
    }

    /** A canvas keeps a whole number of pixels to a unit. */
    private double density() {
        return Math.ceil(pixelScale);
    }

    private Image merge(double width, double height) {
        Canvas scratch = new Canvas(Math.ceil(width), Math.ceil(height));
        replay(still, scratch.getGraphicsContext2D());
        SnapshotParameters sharp = new SnapshotParameters();
        sharp.setTransform(Transform.scale(density(), density()));
        return scratch.snapshot(sharp, null);
    }

    private void replay(List<Step> some, GraphicsContext graphics) {
        graphics.save();
        Surface surface = new CanvasSurface(graphics, images, pixelScale);
        some.forEach(step -> step.on(surface));
        graphics.restore();
    }

    @Override
    public void fillRect(Matrix matrix, Rgb color, double alpha, boolean additive) {
        steps.add(new Rect(matrix, color, alpha, additive));
    }

    @Override
    public void fillEllipse(Matrix matrix, Rgb color, double alpha, boolean additive) {
        steps.add(surface -> surface.fillEllipse(matrix, color, alpha, additive));
    }

    @Override
    public void drawPixels(Matrix matrix, Pixels pixels, double alpha, boolean additive) {
        steps.add(new Picture(matrix, pixels, alpha, additive));
    }

    @Override
    public void clip(List<Vec2> polygon) {
        steps.add(surface -> surface.clip(polygon));
    }

    @Override
    public void unclip() {
        steps.add(Surface::unclip);
    }

    @Override
    public double pixelScale() {
        return pixelScale;
    }
}
