package dev.kinora.editor.formats.lottie;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The chain of layer transforms that makes one node's transform. Not every player supports skew, so it is written as a
 * scale along the diagonals between two rotations. Those axes never change, so the angles interpolate as smoothly as
 * the node's own.
 */
final class TransformChain {
    private static final double DIAGONAL = 45;

    private final int node;
    /** From the parent's space to the node's. */
    final List<LayerTransform> transforms = new ArrayList<>();

    private final boolean paired;
    private final boolean skewed;
    private String image = "";

    TransformChain(int node, NodeRanges ranges, LayerTransform parent) {
        this.node = node;
        this.paired = ranges.paired.get(node);
        this.skewed = ranges.skewed.get(node);
        LayerTransform last = parent;
        for (int count = 1 + (paired ? 1 : 0) + (skewed ? 2 : 0); count > 0; count--) {
            last = last.attach(0);
            transforms.add(last);
        }
    }

    /** The transform whose space is the node's own, with y down. */
    LayerTransform space() {
        return transforms.get(transforms.size() - 1);
    }

    void sample(int frame, Pose pose) {
        Iterator<LayerTransform> chain = transforms.iterator();
        LayerTransform layerTransform = chain.next();
        layerTransform.position.put(
                frame, pose.position(node).x(), -pose.position(node).y());
        Vec2 rotation = pose.rotation(node);
        double turn = ((double) rotation.x() + rotation.y()) / 2;
        if (paired) {
            double half = Math.toRadians(turn - rotation.x());
            double cos = Math.cos(half);
            double sin = Math.sin(half);
            set(layerTransform, frame, turn + DIAGONAL, cos + sin, cos - sin);
            layerTransform = chain.next();
            turn = -DIAGONAL;
        }
        set(layerTransform, frame, turn, pose.scale(node).x(), pose.scale(node).y());
        if (skewed) {
            double across = -Math.tan(Math.toRadians(pose.skew(node).x()));
            double down = -Math.tan(Math.toRadians(pose.skew(node).y()));
            double twist = (down - across) / 2;
            double shear = (down + across) / 2;
            double half = Math.toDegrees(Math.atan(twist)) / 2;
            double even = Math.hypot(1, twist);
            set(chain.next(), frame, half + DIAGONAL, even + shear, even - shear);
            set(chain.next(), frame, half - DIAGONAL, 1, 1);
        }
        takeAnchor(frame, pose);
    }

    private void takeAnchor(int frame, Pose pose) {
        Vec2 anchor = pose.nodes().get(node).get(NodeFields.ANCHOR);
        Vec2 size = pose.size(node);
        // A picture of another size moves the anchor at once, however soon the next one follows.
        boolean cut = !pose.image(node).equals(image);
        image = pose.image(node);
        space().anchor.put(frame, cut, anchor.x() * size.x(), -anchor.y() * size.y());
    }

    private static void set(LayerTransform layerTransform, int frame, double turn, double scaleX, double scaleY) {
        layerTransform.rotation.put(frame, turn);
        layerTransform.scale.put(frame, scaleX * LayerTransform.PERCENT, scaleY * LayerTransform.PERCENT);
    }
}
