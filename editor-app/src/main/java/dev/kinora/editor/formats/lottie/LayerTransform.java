package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The transform of one layer, with y down: it subtracts the anchor, scales, rotates clockwise and moves to the
 * position. The transforms from the stage down to a drawable divide a quarter of a pixel of error among their
 * properties.
 */
final class LayerTransform {
    static final double PERCENT = 100;

    /** In pixels of the stage. The rest of the quarter is left to the player's arithmetic. */
    private static final double ERROR = 0.24;

    /** A constant property errs only by rounding, and more digits cost less than more keys. */
    private static final double STILL_WEIGHT = 0.02;

    final SampledProperty position = new SampledProperty();
    final SampledProperty rotation = new SampledProperty();
    final SampledProperty scale = new SampledProperty();
    final SampledProperty anchor = new SampledProperty();

    /** The corners of a mask in this transform's space, if it has one. */
    final SampledProperty outline = new SampledProperty();

    private final List<LayerTransform> children = new ArrayList<>();

    /** How far from its own origin anything is drawn by this transform or those below. */
    private double reach;

    /** The weight of the heaviest chain from this transform down. */
    private double chainWeight;

    /** What a property of weight 1 may be off by, in the units of the parent. */
    private double allowance;

    /** Adds a transform below this one, which itself draws up to {@code radius} from its origin. */
    LayerTransform attach(double radius) {
        LayerTransform child = new LayerTransform();
        child.reach = radius;
        children.add(child);
        return child;
    }

    /** Call it on the stage's transform, once all the frames are in. */
    void shareOutError() {
        measure();
        allow(1, 0);
    }

    private void measure() {
        reach = Math.max(reach, outline.max(Sample::length, 0));
        double heaviest = 0;
        for (LayerTransform child : children) {
            child.measure();
            reach = Math.max(
                    reach, child.position.max(Sample::length, 0) + child.maxScale() * child.radiusFromAnchor());
            heaviest = Math.max(heaviest, child.chainWeight);
        }
        chainWeight = ownWeight() + heaviest;
    }

    private void allow(double magnification, double weightAbove) {
        allowance = ERROR / (weightAbove + chainWeight) / magnification;
        double inside = magnification * maxScale();
        children.forEach(child -> child.allow(inside, weightAbove + ownWeight()));
    }

    private double ownWeight() {
        return Stream.of(position, rotation, scale, anchor, outline)
                .mapToDouble(LayerTransform::weight)
                .sum();
    }

    private static double weight(SampledProperty sampled) {
        return sampled.moves() ? 1 : STILL_WEIGHT;
    }

    private double maxScale() {
        return scale.max(Sample::largestPart, PERCENT) / PERCENT;
    }

    /** How far from the anchor anything is drawn. */
    private double radiusFromAnchor() {
        return anchor.max(Sample::length, 0) + reach;
    }

    /** The tolerance of a property, one unit of which moves a point by up to {@code pixelsPerUnit} in the parent. */
    private double tolerance(SampledProperty sampled, double pixelsPerUnit) {
        return allowance * weight(sampled) / pixelsPerUnit;
    }

    /** Lottie's transform object, moved by an offset. Properties at their defaults are left out. */
    ObjectNode transform(double right, double down) {
        ObjectNode transform = PropertyJson.JSON.objectNode();
        if (anchor.max(Sample::length, 0) > 0) {
            transform.set("a", PropertyJson.of(anchor, tolerance(anchor, maxScale())));
        }
        SampledProperty moved = position.map(at -> new double[] {at.get(0) + right, at.get(1) + down});
        if (moved.max(Sample::length, 0) > 0) {
            transform.set("p", PropertyJson.position(moved, tolerance(position, 1)));
        }
        if (scale.max(new Sample(PERCENT, PERCENT)::distanceTo, 0) > 0) {
            transform.set("s", PropertyJson.of(scale, tolerance(scale, radiusFromAnchor() / PERCENT)));
        }
        if (rotation.max(Sample::length, 0) > 0) {
            transform.set(
                    "r",
                    PropertyJson.of(rotation, tolerance(rotation, Math.toRadians(maxScale() * radiusFromAnchor()))));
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
        mask.set("pt", PropertyJson.outline(moved, tolerance(outline, maxScale())));
        mask.set("o", PropertyJson.fixed(PERCENT));
        mask.set("x", PropertyJson.fixed(0));
    }
}
