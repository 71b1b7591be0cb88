package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.math.DrawOrder;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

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
        addAll(layers, children(NodeTree.NONE), bottomLeft);
    }

    private List<Integer> children(int parent) {
        return DrawOrder.backToFront(
                        nodes.childrenOf(parent), node -> nodes.get(node).get(NodeFields.Z))
                .stream()
                .filter(nodeSamples::containsKey)
                .toList();
    }

    private void addAll(LayerWriter layers, List<Integer> backToFront, Origin origin) {
        for (int index = backToFront.size() - 1; index >= 0; index--) {
            add(layers, backToFront.get(index), origin);
        }
    }

    private void add(LayerWriter layers, int node, Origin origin) {
        NodeSamples sampled = Objects.requireNonNull(nodeSamples.get(node));
        Origin inside = origin;
        for (LayerTransform layerTransform : sampled.chain.transforms) {
            ObjectNode transform = layerTransform.transform(inside.right(), inside.down());
            inside = new Origin(
                    layers.add(layers.make(LayerWriter.NULL, sampled.spec.id(), inside.parent(), transform)), 0, 0);
        }
        List<Integer> children = children(node);
        int behind = (int) children.stream()
                .filter(child -> nodes.get(child).get(NodeFields.Z) < 0)
                .count();
        addChildren(layers, sampled, children.subList(behind, children.size()), inside);
        for (Drawable drawable : sampled.drawables()) {
            drawableLayers.add(layers, sampled.spec, drawable, inside.parent());
        }
        addChildren(layers, sampled, children.subList(0, behind), inside);
        nodeDone.run();
    }

    /**
     * Clipped children go in a composition of their own, large enough for the clipping box at every size that it takes.
     */
    private void addChildren(LayerWriter layers, NodeSamples sampled, List<Integer> children, Origin origin) {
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
