package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Makes the layers of the node tree: a chain of null layers for each node's transform, with its drawables parented to
 * the last.
 */
record TreeLayers(
        NodeTree nodes, Map<Integer, NodeSamples> nodeSamples, DrawableLayers drawableLayers, Runnable nodeDone) {
    /** The limit of a clipping box's extent: far past any stage, and within the range of players' numbers. */
    private static final double FARTHEST = 1_000_000;

    /** Where the origin of some siblings lies in a parent layer. */
    private record Origin(int parent, double right, double down) {}

    void addRoots(LayerWriter layers, StageSpec stage) {
        Origin bottomLeft = new Origin(LayerWriter.NONE, 0, stage.size().y());
        addAll(layers, children(NodeTree.NONE, 0, Integer.MAX_VALUE), bottomLeft);
    }

    /** The places that a node's children take between two frames, from the back to the front. */
    private List<OrderSpan> children(int parent, int from, int until) {
        return nodes.childrenOf(parent).stream()
                .flatMap(child -> Stream.ofNullable(nodeSamples.get(child)))
                .flatMap(child -> child.places.stream())
                .map(place -> place.within(from, until))
                .filter(place -> !place.isEmpty())
                .sorted(OrderSpan.BACK_TO_FRONT)
                .toList();
    }

    private void addAll(LayerWriter layers, List<OrderSpan> backToFront, Origin origin) {
        for (int index = backToFront.size() - 1; index >= 0; index--) {
            OrderSpan place = backToFront.get(index);
            add(layers.during(place), place, origin);
        }
    }

    private void add(LayerWriter layers, OrderSpan place, Origin origin) {
        NodeSamples sampled = Objects.requireNonNull(nodeSamples.get(place.node()));
        Origin inside = origin;
        for (LayerTransform layerTransform : sampled.chain.transforms) {
            ObjectNode transform = layerTransform.transform(inside.right(), inside.down());
            inside = new Origin(
                    layers.add(layers.make(LayerWriter.NULL, sampled.spec.id(), inside.parent(), transform)), 0, 0);
        }
        List<OrderSpan> children = children(place.node(), place.start(), place.end());
        int behind = (int) children.stream().filter(child -> child.z() < 0).count();
        addChildren(layers, sampled, children.subList(behind, children.size()), inside);
        for (Drawable drawable : sampled.drawables()) {
            if (!place.within(drawable.first, drawable.last + 1).isEmpty()) {
                drawableLayers.add(layers, sampled.spec, drawable, inside.parent());
            }
        }
        addChildren(layers, sampled, children.subList(0, behind), inside);
        if (place.start() == 0) {
            nodeDone.run();
        }
    }

    /**
     * Clipped children go in a composition of their own, large enough for the clipping box at every size that it takes.
     */
    private void addChildren(LayerWriter layers, NodeSamples sampled, List<OrderSpan> children, Origin origin) {
        LayerTransform clipBox = sampled.clipBox;
        if (clipBox == null || children.isEmpty()) {
            addAll(layers, children, origin);
            return;
        }
        int right = extent(clipBox, 0, -1);
        int down = extent(clipBox, 1, -1);
        ObjectNode transform = PropertyJson.JSON.objectNode().set("a", PropertyJson.fixed(right, down));
        ObjectNode layer = layers.make(LayerWriter.PRECOMPOSITION, sampled.spec.id(), origin.parent(), transform);
        clipBox.mask(layer, right, down);
        int width = right + extent(clipBox, 0, 1);
        int height = down + extent(clipBox, 1, 1);
        Consumer<LayerWriter> content = inner -> addAll(inner, children, new Origin(LayerWriter.NONE, right, down));
        layers.add(drawableLayers.precompositions().fill(layer, width, height, content));
    }

    /** How far the box reaches along an axis, forwards or backwards, with a margin that leaves its edge to the mask. */
    private static int extent(LayerTransform clipBox, int axis, int direction) {
        int farCorner = 4;
        double reach = clipBox.outline.max(corners -> direction * corners.get(farCorner + axis), 0);
        return (int) Math.ceil(Math.max(0, Math.min(reach, FARTHEST))) + 2;
    }
}
