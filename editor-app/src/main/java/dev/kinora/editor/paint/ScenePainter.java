package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.PosedNode;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.drawing.ShownNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Makes the library's draw list of a pose. */
public final class ScenePainter {
    private final Assets assets;

    public ScenePainter(Assets assets) {
        this.assets = assets;
    }

    /** The view that shows a whole stage from a surface's top left corner, at {@code scale} pixels to a unit. */
    public static Matrix viewOf(StageSpec stage, double scale) {
        return Matrix.yDown(stage.size().y(), scale);
    }

    /** Fills the stage's rectangle with its background colour. */
    public void paintBackground(StageSpec stage, Matrix view, Surface<Picture> surface) {
        Matrix area =
                view.times(Matrix.scaling(stage.screen().x(), stage.screen().y()));
        surface.draw(DrawItem.rectangle(area, stage.get(StageSpec.BACKGROUND)));
    }

    /** Paints the nodes. {@code view} takes the stage, with y up, to the surface. */
    public void paint(Pose pose, Matrix view, Surface<Picture> surface) {
        surface.drawAll(drawList(pose.inDrawOrder(view), surface.pixelScale()));
    }

    /** Paints the nodes, and runs {@code underlay} right beneath the rearmost marked one, or last if none of them shows. */
    public void paint(Pose pose, Matrix view, Surface<Picture> surface, IntPredicate marked, Runnable underlay) {
        List<ShownNode<PosedNode>> order = pose.inDrawOrder(view);
        int split = (int) order.stream()
                .takeWhile(shown -> !marked.test(shown.node().index()))
                .count();
        surface.drawAll(drawList(order.subList(0, split), surface.pixelScale()));
        underlay.run();
        surface.drawAll(drawList(order.subList(split, order.size()), surface.pixelScale()));
    }

    /** Paints only the chosen nodes, by index, in shades of one colour and translucent: an onion skin. It has no particles. */
    public void paintGhost(
            Pose pose, IntPredicate chosen, Rgb tint, double alpha, Matrix view, Surface<Picture> surface) {
        List<DrawItem<Picture>> items = new ArrayList<>();
        for (ShownNode<PosedNode> shown : pose.inDrawOrder(view)) {
            if (chosen.test(shown.node().index()) && shown.node().particles().getCount() == 0) {
                shown.draw(assets, surface.pixelScale(), item -> items.add(ghostOf(item, tint, alpha)));
            }
        }
        surface.drawAll(items);
    }

    List<DrawItem<Picture>> drawList(List<ShownNode<PosedNode>> nodes, double pixelScale) {
        List<DrawItem<Picture>> items = new ArrayList<>(nodes.size());
        nodes.forEach(shown -> shown.draw(assets, pixelScale, items::add));
        return items;
    }

    private DrawItem<Picture> ghostOf(DrawItem<Picture> item, Rgb tint, double alpha) {
        Picture shaded = item.picture() == null ? null : assets.ghost(item.picture(), tint);
        Rgb color = shaded == null ? tint : Rgb.WHITE;
        return new DrawItem<>(
                item.matrix(), shaded, item.round(), color, alpha * item.alpha(), Blend.NORMAL, item.clip());
    }
}
