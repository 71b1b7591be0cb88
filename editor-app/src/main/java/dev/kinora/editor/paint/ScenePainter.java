package dev.kinora.editor.paint;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.Picture;
import dev.kinora.editor.recording.Matrix;
import dev.kinora.editor.recording.Pose;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.NodeFields;
import dev.kinora.internal.document.StageSpec;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Turns a pose into calls on a surface. The canvas and every picture export go through it, so they agree. */
public final class ScenePainter {
    private final Assets assets;

    public ScenePainter(Assets assets) {
        this.assets = assets;
    }

    /** The view that shows a whole stage from a surface's top left corner, at {@code scale} pixels to a unit. */
    public static Matrix viewOf(StageSpec stage, double scale) {
        return new Matrix(scale, 0, 0, -scale, 0, stage.size().y() * scale);
    }

    /** Fills the stage's rectangle with its background colour. */
    public void paintBackground(StageSpec stage, Matrix view, Surface surface) {
        surface.fillRect(
                view.times(Matrix.scaling(stage.size().x(), stage.size().y())),
                stage.get(StageSpec.BACKGROUND),
                1,
                false);
    }

    /** Paints the nodes. {@code view} takes the stage, with y up, to the surface. */
    public void paint(Pose pose, Matrix view, Surface surface) {
        for (int node : DrawOrder.of(pose)) {
            paintNode(pose, node, view, surface, null, 1);
        }
    }

    /** Paints only the chosen nodes, by index, in shades of one colour and translucent: an onion skin. */
    public void paintGhost(Pose pose, IntPredicate chosen, Rgb tint, double alpha, Matrix view, Surface surface) {
        for (int node : DrawOrder.of(pose)) {
            if (chosen.test(node)) {
                paintNode(pose, node, view, surface, tint, alpha);
            }
        }
    }

    private void paintNode(Pose pose, int node, Matrix view, Surface surface, @Nullable Rgb ghost, double strength) {
        double alpha = strength * pose.shownOpacity(node) / 255;
        Matrix toSurface = view.times(pose.world(node));
        if (alpha <= 0 || !toSurface.isInvertible()) {
            return;
        }
        Figure figure = Figure.of(pose, node, assets, toSurface.largestScale() * surface.pixelScale());
        if (figure == null) {
            return;
        }
        Matrix matrix = toSurface.times(figure.matrix());
        if (!matrix.isInvertible()) {
            return;
        }
        Sector sector = figure.sector();
        if (sector != null) {
            Matrix box = toSurface.times(Figure.box(pose, node));
            surface.clip(sector.outline().stream().map(box::apply).toList());
        }
        boolean additive =
                ghost == null && pose.nodes().get(node).get(NodeFields.BLEND).equals("add");
        Rgb color = ghost == null ? pose.shownColor(node) : ghost;
        Picture picture = figure.picture();
        if (picture != null) {
            Picture coloured = ghost == null ? assets.tinted(picture, color) : assets.ghost(picture, color);
            surface.drawPixels(matrix, coloured.pixels(), alpha, additive);
        } else if (figure.round()) {
            surface.fillEllipse(matrix, color, alpha, additive);
        } else {
            surface.fillRect(matrix, color, alpha, additive);
        }
        if (sector != null) {
            surface.unclip();
        }
    }
}
