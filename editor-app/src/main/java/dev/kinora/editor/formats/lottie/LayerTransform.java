package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The transform of one layer, with y down: it takes off the anchor, scales, turns clockwise and moves to the position.
 * The joints from the stage down to a drawing share a quarter of a pixel of error among their channels.
 */
final class LayerTransform {
    static final double PERCENT = 100;

    /** In pixels of the stage. The rest of the quarter is left to the player's arithmetic. */
    private static final double ERROR = 0.24;

    /** A still channel errs only by rounding, and more digits cost less than more keys. */
    private static final double STILL_WEIGHT = 0.02;

    final SampledProperty position = new SampledProperty();
    final SampledProperty rotation = new SampledProperty();
    final SampledProperty scale = new SampledProperty();
    final SampledProperty anchor = new SampledProperty();

    /** The corners of a mask in the joint's own space, if it has one. */
    final SampledProperty outline = new SampledProperty();

    private final List<LayerTransform> below = new ArrayList<>();

    /** How far from its own origin anything is drawn by this joint or those below. */
    private double reach;

    /** The weight of the heaviest chain from this joint down. */
    private double chainWeight;

    /** What a channel of weight 1 may be off by, in the units of the parent. */
    private double allowance;

    /** Adds a joint below this one, which itself draws up to {@code radius} from its origin. */
    LayerTransform attach(double radius) {
        LayerTransform joint = new LayerTransform();
        joint.reach = radius;
        below.add(joint);
        return joint;
    }

    /** Call it on the stage's joint, once all the frames are in. */
    void shareOutError() {
        measure();
        allow(1, 0);
    }

    private void measure() {
        reach = Math.max(reach, outline.most(Sample::length, 0));
        double heaviest = 0;
        for (LayerTransform joint : below) {
            joint.measure();
            reach = Math.max(reach, joint.position.most(Sample::length, 0) + joint.stretch() * joint.arm());
            heaviest = Math.max(heaviest, joint.chainWeight);
        }
        chainWeight = ownWeight() + heaviest;
    }

    private void allow(double magnification, double weightAbove) {
        allowance = ERROR / (weightAbove + chainWeight) / magnification;
        double inside = magnification * stretch();
        below.forEach(joint -> joint.allow(inside, weightAbove + ownWeight()));
    }

    private double ownWeight() {
        return Stream.of(position, rotation, scale, anchor, outline)
                .mapToDouble(LayerTransform::weight)
                .sum();
    }

    private static double weight(SampledProperty channel) {
        return channel.moves() ? 1 : STILL_WEIGHT;
    }

    private double stretch() {
        return scale.most(Sample::largestPart, PERCENT) / PERCENT;
    }

    /** How far from the anchor anything is drawn. */
    private double arm() {
        return anchor.most(Sample::length, 0) + reach;
    }

    /** The tolerance of a channel, one unit of which moves a point by up to {@code leverage} in the parent. */
    private double tolerance(SampledProperty channel, double leverage) {
        return allowance * weight(channel) / leverage;
    }

    /** Lottie's transform, moved by an offset and without what is as by default. */
    ObjectNode transform(double right, double down) {
        ObjectNode transform = PropertyJson.JSON.objectNode();
        if (anchor.most(Sample::length, 0) > 0) {
            transform.set("a", PropertyJson.of(anchor, tolerance(anchor, stretch())));
        }
        SampledProperty moved = position.map(at -> new double[] {at.get(0) + right, at.get(1) + down});
        if (moved.most(Sample::length, 0) > 0) {
            transform.set("p", PropertyJson.position(moved, tolerance(position, 1)));
        }
        if (scale.most(new Sample(PERCENT, PERCENT)::distanceTo, 0) > 0) {
            transform.set("s", PropertyJson.of(scale, tolerance(scale, arm() / PERCENT)));
        }
        if (rotation.most(Sample::length, 0) > 0) {
            transform.set("r", PropertyJson.of(rotation, tolerance(rotation, Math.toRadians(stretch() * arm()))));
        }
        return transform;
    }

    /** Gives a layer the outline as its mask, moved by an offset. */
    void mask(ObjectNode layer, double right, double down) {
        if (outline.isEmpty()) {
            return;
        }
        SampledProperty moved = outline.map(corners -> IntStream.range(0, corners.size())
                .mapToDouble(i -> corners.get(i) + (i % 2 == 0 ? right : down))
                .toArray());
        ObjectNode mask = layer.put("hasMask", true).putArray("masksProperties").addObject();
        mask.put("mode", "a").put("inv", false);
        mask.set("pt", PropertyJson.outline(moved, tolerance(outline, stretch())));
        mask.set("o", PropertyJson.fixed(PERCENT));
        mask.set("x", PropertyJson.fixed(0));
    }
}
