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
    final TransformChain rig;

    /** The box to which the children are confined, or null if the node does not clip. */
    final @Nullable LayerTransform window;

    private final int node;
    private final double density;
    private final Map<Guise, Drawable> looks = new LinkedHashMap<>();

    /** What no key can change in a layer: its picture, which way that faces, and how many corners its mask has. */
    private record Guise(String image, int width, int height, boolean flipX, boolean flipY, int corners) {}

    NodeSamples(NodeSpec spec, int node, NodeRanges extremes, LayerTransform parent) {
        this.spec = spec;
        this.node = node;
        this.density = extremes.density(node);
        this.rig = new TransformChain(node, extremes, parent);
        this.window = spec.get(NodeFields.CLIP) ? rig.space().attach(0) : null;
    }

    Collection<Drawable> looks() {
        return looks.values();
    }

    /** Takes a frame, and tells {@code added} of a look that it is the first to show. */
    void take(int frame, Pose pose, boolean shown, Assets assets, Consumer<Drawable> added) {
        rig.take(frame, pose);
        if (window != null) {
            Vec2 size = pose.size(node);
            window.outline.put(frame, 0, 0, size.x(), 0, size.x(), -size.y(), 0, -size.y());
        }
        if (shown) {
            new PosedNode(pose, node)
                    .figures(assets, density).stream()
                            .filter(figure -> figure.matrix().isInvertible())
                            .forEach(figure -> take(frame, pose, figure, added));
        }
    }

    private void take(int frame, Pose pose, Figure<Picture> figure, Consumer<Drawable> added) {
        Picture picture = figure.picture();
        Pixels pixels = picture == null ? null : picture.pixels();
        Polygon part = figure.part();
        Guise guise = new Guise(
                pose.image(node),
                pixels == null ? 0 : pixels.width(),
                pixels == null ? 0 : pixels.height(),
                pixels != null && pose.isFlippedX(node),
                pixels != null && pose.isFlippedY(node),
                part == null ? 0 : part.corners().size());
        Drawable look = looks.get(guise);
        if (look == null) {
            look = new Drawable(frame, pixels, rig.space());
            looks.put(guise, look);
            added.accept(look);
        }
        look.take(frame, figure);
    }
}
