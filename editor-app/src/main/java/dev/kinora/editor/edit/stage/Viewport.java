package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Arrays;

/**
 * Where the stage lies in its panel. The panel's y points down and the stage's up.
 *
 * @param zoom panel pixels to a unit of the stage
 * @param originX where the stage's bottom left corner is in the panel
 */
public record Viewport(double zoom, double originX, double originY) {
    private static final double[] STEPS = {
        0.01, 0.02, 0.05, 0.1, 0.15, 0.25, 1 / 3.0, 0.5, 2 / 3.0, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 32
    };
    private static final double MARGIN = 16;
    private static final double FRAMED_FRACTION = 0.7;
    private static final double MAX_FRAMED_ZOOM = 4;

    /** The whole stage, in the middle of a panel. */
    public static Viewport fitting(Vec2 stage, double width, double height) {
        double zoom = clampZoom(Math.min((width - 2 * MARGIN) / stage.x(), (height - 2 * MARGIN) / stage.y()));
        return new Viewport(
                zoom, Math.rint((width - stage.x() * zoom) / 2), Math.rint((height + stage.y() * zoom) / 2));
    }

    /** The whole of an area that may reach past the stage, in the middle of a panel. */
    public static Viewport fitting(Extent area, double width, double height) {
        Viewport view = fitting(area.size(), width, height);
        return view.panned(
                Math.rint(-area.low().x() * view.zoom), Math.rint(area.low().y() * view.zoom));
    }

    /** Centres a part of the stage in the panel, with a margin for handles. A single point keeps the zoom. */
    public Viewport framing(Extent part, double width, double height) {
        Vec2 size = part.size();
        double exactFit = Math.min(width / size.x(), height / size.y());
        double wanted =
                size.equals(Vec2.ZERO) ? zoom : clampZoom(Math.min(exactFit * FRAMED_FRACTION, MAX_FRAMED_ZOOM));
        Vec2 middle = PlaneGeometry.between(part.low(), part.high(), 0.5);
        return new Viewport(
                wanted, Math.rint(width / 2 - middle.x() * wanted), Math.rint(height / 2 + middle.y() * wanted));
    }

    private static double clampZoom(double zoom) {
        return Math.max(STEPS[0], Math.min(zoom, STEPS[STEPS.length - 1]));
    }

    /** Maps the stage to the panel. */
    public Matrix matrix() {
        return new Matrix(zoom, 0, 0, -zoom, originX, originY);
    }

    public Vec2 toPanel(Vec2 onStage) {
        return matrix().apply(onStage);
    }

    public Vec2 toStage(Vec2 inPanel) {
        return new Vec2((float) ((inPanel.x() - originX) / zoom), (float) ((originY - inPanel.y()) / zoom));
    }

    public Viewport panned(double right, double down) {
        return new Viewport(zoom, originX + right, originY + down);
    }

    /** Zooms about a point of the panel, which stays over the same point of the stage. */
    public Viewport zoomed(double wanted, Vec2 fixed) {
        double factor = clampZoom(wanted) / zoom;
        double x = fixed.x() + (originX - fixed.x()) * factor;
        double y = fixed.y() + (originY - fixed.y()) * factor;
        return new Viewport(clampZoom(wanted), x, y);
    }

    /** The next round zoom that is noticeably larger. */
    public double stepIn() {
        return Arrays.stream(STEPS).filter(step -> step > zoom * 1.05).min().orElse(zoom);
    }

    public double stepOut() {
        return Arrays.stream(STEPS).filter(step -> step < zoom / 1.05).max().orElse(zoom);
    }
}
