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
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that one node does over the frames. */
final class NodeSamples {
    /** The most places that a node takes among its siblings, and the most pictures of a label's texts. */
    static final int MAX_PLACES = 100;

    static final int MAX_TEXTS = 600;

    final NodeSpec spec;
    final TransformChain chain;

    /** The box to which the children are confined, or null if the node does not clip. */
    final @Nullable LayerTransform clipBox;

    /** In the order of time. */
    final List<OrderSpan> places = new ArrayList<>();

    /** The frame from which changes of order are lost, or -1. */
    int orderLostFrom = -1;

    /** The least frames between two texts, which is above 1 only if there would be too many. */
    final int textInterval;

    private final int lastFrame;
    private String text = "";
    private int textFrame;
    private @Nullable Figure<Picture> textFigure;

    private final int node;
    private final double density;
    private final Map<DrawableKey, Drawable> drawables = new LinkedHashMap<>();

    /** What cannot be animated in a layer: its picture or text, its flips, and the number of corners of its mask. */
    private record DrawableKey(
            String image, String text, int width, int height, boolean flipX, boolean flipY, int corners) {}

    NodeSamples(NodeSpec spec, int node, NodeRanges ranges, LayerTransform parent) {
        this.spec = spec;
        this.node = node;
        this.lastFrame = ranges.frames - 1;
        this.textInterval = ranges.textCount(node) > MAX_TEXTS ? Math.floorDiv(lastFrame, MAX_TEXTS - 2) + 1 : 1;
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
        samplePlace(frame, pose);
        if (clipBox != null) {
            Vec2 size = pose.size(node);
            clipBox.outline.put(frame, 0, 0, size.x(), 0, size.x(), -size.y(), 0, -size.y());
        }
        if (shown && !spec.descriptor().emits()) {
            new PosedNode(pose, node)
                    .figures(assets, density).stream()
                            .filter(figure -> figure.matrix().isInvertible())
                            .forEach(figure -> sample(frame, pose, thinned(frame, pose, figure), added));
        }
    }

    private void samplePlace(int frame, Pose pose) {
        OrderSpan now = new OrderSpan(node, pose.z(node), pose.arrival(node), frame, lastFrame + 1);
        int last = places.size() - 1;
        if (last < 0) {
            places.add(now);
        } else if (OrderSpan.BACK_TO_FRONT.compare(places.get(last), now) != 0 && orderLostFrom < 0) {
            if (places.size() == MAX_PLACES) {
                orderLostFrom = frame;
            } else {
                places.set(last, places.get(last).within(0, frame));
                places.add(now);
            }
        }
    }

    /** The figure, or that of the text before if it is too soon for another. */
    private Figure<Picture> thinned(int frame, Pose pose, Figure<Picture> figure) {
        Figure<Picture> held = textFigure;
        boolean changed = !text.equals(pose.text(node));
        if (held != null && changed && frame - textFrame < textInterval && frame < lastFrame) {
            return new Figure<>(
                    held.matrix(), held.picture(), false, null, figure.color(), figure.opacity(), figure.blend());
        }
        textFrame = changed ? frame : textFrame;
        text = pose.text(node);
        textFigure = figure;
        return figure;
    }

    private void sample(int frame, Pose pose, Figure<Picture> figure, Consumer<Drawable> added) {
        Picture picture = figure.picture();
        Pixels pixels = picture == null ? null : picture.pixels();
        Polygon part = figure.part();
        DrawableKey key = new DrawableKey(
                pose.image(node),
                text,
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
