package dev.kinora.editor.formats.lottie;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.PosedNode;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.Polygon;
import dev.kinora.internal.spec.NodeFields;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that one node does over the frames. */
final class NodeSamples {
    final NodeSpec spec;
    final TransformChain chain;

    /** The box to which the children are confined, or null if the node does not clip. */
    final @Nullable LayerTransform clipBox;

    private final int node;
    private final double density;
    private final Map<DrawableKey, Drawable> drawables = new LinkedHashMap<>();

    /** What cannot be animated in a layer: its picture, its flips, and the number of corners of its mask. */
    private record DrawableKey(String image, int width, int height, boolean flipX, boolean flipY, int corners) {}

    NodeSamples(NodeSpec spec, int node, NodeRanges ranges, LayerTransform parent) {
        this.spec = spec;
        this.node = node;
        this.density = ranges.density(node);
        this.chain = new TransformChain(node, ranges, parent);
        this.clipBox = spec.get(NodeFields.CLIP) ? chain.space().attach(0) : null;
    }

    Collection<Drawable> drawables() {
        return drawables.values();
    }

    /** Samples a frame, and passes to {@code added} a drawable that shows on it for the first time. */
    void sample(int frame, Pose pose, boolean shown, Assets assets, Consumer<Drawable> added) {
        chain.sample(frame, pose);
        if (clipBox != null) {
            Vec2 size = pose.size(node);
            clipBox.outline.put(frame, 0, 0, size.x(), 0, size.x(), -size.y(), 0, -size.y());
        }
        if (shown) {
            new PosedNode(pose, node)
                    .figures(assets, density).stream()
                            .filter(figure -> figure.matrix().isInvertible())
                            .forEach(figure -> sample(frame, pose, figure, added));
        }
    }

    private void sample(int frame, Pose pose, Figure<Picture> figure, Consumer<Drawable> added) {
        Picture picture = figure.picture();
        Pixels pixels = picture == null ? null : picture.pixels();
        Polygon part = figure.part();
        DrawableKey key = new DrawableKey(
                pose.image(node),
                pixels == null ? 0 : pixels.width(),
                pixels == null ? 0 : pixels.height(),
                pixels != null && pose.isFlippedX(node),
                pixels != null && pose.isFlippedY(node),
                part == null ? 0 : part.corners().size());
        Drawable drawable = drawables.get(key);
        if (drawable == null) {
            drawable = new Drawable(frame, pixels, chain.space());
            drawables.put(key, drawable);
            added.accept(drawable);
        }
        drawable.sample(frame, figure);
    }
}
