package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.ui.kit.PixelImages;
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
public final class BackgroundCache implements Surface<Picture> {
    /** How many paintings the back must stay the same in. Merging takes a frame or two, so it must not happen often. */
    private static final int PATIENCE = 6;

    private final PixelImages images = new PixelImages();
    private final SoftwareLayer software = new SoftwareLayer();
    private final List<DrawItem<Picture>> items = new ArrayList<>();
    private List<DrawItem<Picture>> still = List.of();
    private int unchanged;
    private @Nullable Image merged;
    private double pixelScale = 1;

    /** Paints what {@code painting} draws on the surface that it is given. Its first item must fill the whole canvas. */
    public void paint(GraphicsContext graphics, Consumer<Surface<Picture>> painting) {
        Canvas canvas = graphics.getCanvas();
        double scale = canvas.getScene().getWindow().getRenderScaleX();
        if (scale != pixelScale) {
            pixelScale = scale;
            forget();
        }
        items.clear();
        painting.accept(this);
        int beyondCanvas = items.size();
        while (beyondCanvas > 0
                && CanvasSurface.canDraw(items.get(beyondCanvas - 1).blend())) {
            beyondCanvas--;
        }
        if (beyondCanvas > 0) {
            software.paint(items.subList(0, beyondCanvas), graphics, density());
            replay(items.subList(beyondCanvas, items.size()), graphics);
            return;
        }
        findStill();
        if (unchanged == PATIENCE && isWorthMerging(canvas)) {
            merged = merge(canvas.getWidth(), canvas.getHeight());
        }
        if (merged != null) {
            graphics.drawImage(merged, 0, 0, merged.getWidth() / density(), merged.getHeight() / density());
        }
        replay(items.subList(merged == null ? 0 : still.size(), items.size()), graphics);
    }

    /** Looks afresh for what stays the same. Until then, what has changed once is never merged again. */
    void forget() {
        still = List.of();
    }

    private void findStill() {
        int same = 0;
        while (same < Math.min(still.size(), items.size()) && still.get(same).equals(items.get(same))) {
            same++;
        }
        if (same > 0 && same == still.size()) {
            unchanged++;
            return;
        }
        // The first two items place the panel and the stage. If they differ, so does all that follows.
        still = items.subList(0, same < 2 ? items.size() : same).stream()
                .takeWhile(item -> item.clip().isEmpty())
                .toList();
        unchanged = 0;
        merged = null;
    }

    private boolean isWorthMerging(Canvas canvas) {
        double area = still.stream()
                .filter(item -> item.picture() != null)
                .mapToDouble(item -> Math.abs(item.matrix().determinant()))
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

    private void replay(List<DrawItem<Picture>> some, GraphicsContext graphics) {
        graphics.save();
        new CanvasSurface(graphics, images, pixelScale).drawAll(some);
        graphics.restore();
    }

    @Override
    public void draw(DrawItem<Picture> item) {
        items.add(item);
    }

    /** Each item carries its clip, which is applied when it reaches the canvas. */
    @Override
    public void clip(List<Vec2> polygon) {}

    @Override
    public void unclip() {}

    @Override
    public double pixelScale() {
        return pixelScale;
    }
}
