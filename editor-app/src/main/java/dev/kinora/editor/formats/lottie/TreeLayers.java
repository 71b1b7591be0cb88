package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.math.DrawOrder;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the layers of the node tree: a chain of empty ones for each node's transform, and its looks below them. */
record TreeLayers(NodeTree nodes, Map<Integer, NodeSamples> puppets, DrawableLayers looks, Runnable nodeDone) {
    /** What a clipping box is cut down to. It is far past any stage, and within what players can count. */
    private static final double FARTHEST = 1_000_000;

    /** Where the origin of some siblings lies in a parent layer. */
    private record Origin(int parent, double right, double down) {}

    void addRoots(LayerWriter layers, StageSpec stage) {
        addAll(
                layers,
                children(NodeTree.NONE),
                new Origin(LayerWriter.NONE, 0, stage.size().y()));
    }

    private List<Integer> children(int parent) {
        return DrawOrder.backToFront(
                        nodes.childrenOf(parent), node -> nodes.get(node).get(NodeFields.Z))
                .stream()
                .filter(puppets::containsKey)
                .toList();
    }

    private void addAll(LayerWriter layers, List<Integer> backToFront, Origin origin) {
        for (int index = backToFront.size() - 1; index >= 0; index--) {
            add(layers, backToFront.get(index), origin);
        }
    }

    private void add(LayerWriter layers, int node, Origin origin) {
        NodeSamples puppet = Objects.requireNonNull(puppets.get(node));
        Origin inside = origin;
        for (LayerTransform joint : puppet.rig.joints()) {
            ObjectNode transform = joint.transform(inside.right(), inside.down());
            inside = new Origin(
                    layers.add(layers.make(LayerWriter.NULL, puppet.spec.id(), inside.parent(), transform)), 0, 0);
        }
        List<Integer> children = children(node);
        int behind = (int) children.stream()
                .filter(child -> nodes.get(child).get(NodeFields.Z) < 0)
                .count();
        addChildren(layers, puppet, children.subList(behind, children.size()), inside);
        for (Drawable look : puppet.looks()) {
            looks.add(layers, puppet.spec, look, inside.parent());
        }
        addChildren(layers, puppet, children.subList(0, behind), inside);
        nodeDone.run();
    }

    /** Clipped children go in a composition of their own, which has the box at all its sizes within its bounds. */
    private void addChildren(LayerWriter layers, NodeSamples puppet, List<Integer> children, Origin origin) {
        LayerTransform window = puppet.window;
        if (window == null || children.isEmpty()) {
            addAll(layers, children, origin);
            return;
        }
        int right = extent(window, 0, -1);
        int down = extent(window, 1, -1);
        ObjectNode transform = PropertyJson.JSON.objectNode().set("a", PropertyJson.fixed(right, down));
        ObjectNode layer = layers.make(LayerWriter.PRECOMPOSITION, puppet.spec.id(), origin.parent(), transform);
        window.mask(layer, right, down);
        layers.add(looks.precompositions()
                .fill(
                        layer,
                        right + extent(window, 0, 1),
                        down + extent(window, 1, 1),
                        inner -> addAll(inner, children, new Origin(LayerWriter.NONE, right, down))));
    }

    /** How far the box reaches along an axis, forwards or backwards, with a margin that leaves its edge to the mask. */
    private static int extent(LayerTransform window, int axis, int direction) {
        int farCorner = 4;
        double reach = window.outline.most(corners -> direction * corners.get(farCorner + axis), 0);
        return (int) Math.ceil(Math.max(0, Math.min(reach, FARTHEST))) + 2;
    }
}
