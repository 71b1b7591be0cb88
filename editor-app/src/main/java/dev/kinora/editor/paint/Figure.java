package dev.kinora.editor.paint;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.font.LabelStyle;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import org.jspecify.annotations.Nullable;

/**
 * What one node draws. Painting and hit testing both go by it, so a click lands on what is seen.
 *
 * @param matrix takes the unit square of the shape or pixels to the node's own space
 * @param picture null for a plain rectangle or ellipse
 * @param part what a progress node shows, in the node's own space; null for all
 */
public record Figure(
        Matrix matrix,
        @Nullable Picture picture,
        boolean round,
        @Nullable Polygon part) {
    private static final Matrix Y_DOWN = new Matrix(1, 0, 0, -1, 0, 1);

    /** Null for a node that draws nothing. {@code scale} is device pixels to a unit of the node, for labels. */
    public static @Nullable Figure of(Pose pose, int node, Assets assets, double scale) {
        NodeSpec spec = pose.nodes().get(node);
        if (spec.kind() == NodeKind.NODE) {
            return null;
        }
        if (spec.kind() == NodeKind.LABEL) {
            return label(pose, node, assets.label(LabelStyle.of(spec), scale));
        }
        Polygon part = spec.kind() == NodeKind.PROGRESS ? ProgressShape.of(spec, pose.value(node)) : null;
        if (part != null && part.isEmpty()) {
            return null;
        }
        String image = pose.image(node);
        if (image.isEmpty() && spec.kind() != NodeKind.SPRITE) {
            Matrix box = box(pose, node);
            return new Figure(box, null, spec.kind() == NodeKind.ELLIPSE, part == null ? null : part.mapped(box));
        }
        Picture picture = spec.has(NodeFields.SLICE)
                ? assets.sliced(image, spec.get(NodeFields.SLICE), pose.size(node))
                : assets.picture(image);
        Matrix matrix = box(pose, node).times(flips(pose, node)).times(placeInBox(picture));
        // As in the engine, progress runs over the trimmed picture, not over its box.
        return new Figure(matrix, picture, false, part == null ? null : part.mapped(matrix.times(Y_DOWN)));
    }

    /** Takes the unit square to the node's box. */
    static Matrix box(Pose pose, int node) {
        Vec2 size = pose.size(node);
        return Matrix.scaling(size.x(), size.y());
    }

    /** Text is never stretched. Where this machine's font gives another size than the saved one, the anchors meet. */
    private static Figure label(Pose pose, int node, Picture text) {
        Vec2 anchor = pose.nodes().get(node).get(NodeFields.ANCHOR);
        Vec2 spare = pose.size(node).minus(text.size());
        Matrix box = new Matrix(text.size().x(), 0, 0, text.size().y(), spare.x() * anchor.x(), spare.y() * anchor.y());
        return new Figure(box.times(flips(pose, node)).times(placeInBox(text)), text, false, null);
    }

    private static Matrix flips(Pose pose, int node) {
        int x = pose.isFlippedX(node) ? 1 : 0;
        int y = pose.isFlippedY(node) ? 1 : 0;
        return new Matrix(1 - 2 * x, 0, 0, 1 - 2 * y, x, y);
    }

    /** Takes the pixels' unit square, with y down, to the box's, with y up. */
    private static Matrix placeInBox(Picture picture) {
        double width = picture.size().x();
        double height = picture.size().y();
        return new Matrix(
                picture.pixels().width() / (picture.density() * width),
                0,
                0,
                -picture.pixels().height() / (picture.density() * height),
                picture.margin().x() / width,
                1 - picture.margin().y() / height);
    }
}
