package dev.kinora.editor.paint;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.NodeFields;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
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
        paint(pose, view, surface, node -> false, () -> {});
    }

    /** Paints the nodes, and runs {@code underlay} right beneath the rearmost marked one, or last if none of them shows. */
    public void paint(Pose pose, Matrix view, Surface surface, IntPredicate marked, Runnable underlay) {
        int[] order = DrawOrder.of(pose);
        int split = (int) Arrays.stream(order).takeWhile(marked.negate()).count();
        Pass pass = new Pass(pose, view, surface, null, 1);
        pass.paint(Arrays.stream(order, 0, split));
        underlay.run();
        pass.paint(Arrays.stream(order, split, order.length));
    }

    /** Paints only the chosen nodes, by index, in shades of one colour and translucent: an onion skin. */
    public void paintGhost(Pose pose, IntPredicate chosen, Rgb tint, double alpha, Matrix view, Surface surface) {
        new Pass(pose, view, surface, tint, alpha)
                .paint(Arrays.stream(DrawOrder.of(pose)).filter(chosen));
    }

    /** One painting of a pose. It changes the surface's clip only when it must, since a canvas pays dearly for each. */
    private final class Pass {
        private final Pose pose;
        private final Matrix view;
        private final Surface surface;
        private final @Nullable Rgb ghost;
        private final double strength;
        private @Nullable Polygon clip;

        Pass(Pose pose, Matrix view, Surface surface, @Nullable Rgb ghost, double strength) {
            this.pose = pose;
            this.view = view;
            this.surface = surface;
            this.ghost = ghost;
            this.strength = strength;
        }

        void paint(IntStream nodes) {
            Clips clips = new Clips(pose, view);
            nodes.forEachOrdered(node -> paintNode(node, clips.of(node)));
            clipTo(null);
        }

        private void paintNode(int node, @Nullable Polygon allowed) {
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
            Polygon shown = allowed;
            Polygon part = figure.part();
            if (part != null) {
                shown = allowed == null
                        ? part.mapped(toSurface)
                        : part.mapped(toSurface).within(allowed);
            }
            if (matrix.isInvertible() && (shown == null || !shown.isEmpty())) {
                clipTo(shown);
                draw(node, figure, matrix, alpha);
            }
        }

        private void draw(int node, Figure figure, Matrix matrix, double alpha) {
            boolean additive = ghost == null
                    && pose.nodes().get(node).get(NodeFields.BLEND).equals("add");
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
        }

        private void clipTo(@Nullable Polygon wanted) {
            if (Objects.equals(wanted, clip)) {
                return;
            }
            if (clip != null) {
                surface.unclip();
            }
            if (wanted != null) {
                surface.clip(wanted.corners());
            }
            clip = wanted;
        }
    }
}
