package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.formats.code.reading.assembly.UnplacedNodes;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.InferredParameters;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Gives the nodes their ids and makes their tree. A node that the code does not fully describe is a coloured square. */
final class NodeTreeAssembler {
    private static final List<Rgb> COLORS = Stream.of(0xff8844, 0x4fa3ff, 0x5fd38d, 0xf2c94c, 0xbb7cf5, 0xff6b8b)
            .map(Rgb::of)
            .toList();
    private static final List<Field<?>> OF_PROGRESS =
            List.of(NodeFields.PERCENT, NodeFields.FILL, NodeFields.MIDPOINT, NodeFields.BAR_RATE, NodeFields.REVERSE);
    private static final int COLUMNS = 7;
    private static final int ROWS = 5;
    private static final float SPACING = 1.5f * GeometryValues.NODE_SIDE;

    private final ReaderState state;
    private final Map<NodeObject, ActionType.Needs> targets;
    private final Set<NodeObject> shown = new HashSet<>();
    private final Map<NodeObject, String> ids = new HashMap<>();
    private final List<NodeObject> roots = new ArrayList<>();
    private int placeholders;
    private int placed;
    private Vec2 middle = Vec2.ZERO;

    /** {@code targets} are the nodes that actions name, in order, with what those actions need them to be. */
    NodeTreeAssembler(ReaderState state, Map<NodeObject, ActionType.Needs> targets) {
        this.state = state;
        this.targets = targets;
        NodeObject root = state.nodeObjects.root;
        if (root != null && root.spec.has(NodeFields.NAME)) {
            // An export names every node of its document, so this one is the document's root node.
            root.spec = root.spec.with(NodeFields.ROOT, true);
            showAll(root, 0);
        } else if (root != null) {
            root.children.forEach(child -> showAll(child, 0));
        }
        targets.keySet().forEach(this::showWithAncestors);
        UnusedNames names = new UnusedNames();
        state.nodeObjects.all().stream()
                .filter(shown::contains)
                .sorted(Comparator.comparing((NodeObject nodeObject) -> !nodeObject.named || nodeObject.clipHolder))
                .forEach(nodeObject ->
                        ids.put(nodeObject, names.claim(nodeObject.id.isEmpty() ? "node" : nodeObject.id)));
        state.nodeObjects.all().stream()
                .filter(nodeObject -> shown.contains(nodeObject) && !shown.contains(nodeObject.parent))
                .forEach(roots::add);
        ids.forEach((nodeObject, id) -> nodeObject.clues.documentId = id);
    }

    private void showAll(NodeObject nodeObject, int depth) {
        state.limits.checkAction(0, depth, nodeObject.line);
        shown.add(nodeObject);
        nodeObject.children.forEach(child -> showAll(child, depth + 1));
    }

    /**
     * Includes a node and its ancestors, except the root that the lookups start from, unless that is animated itself
     * or is the document's root node.
     */
    private void showWithAncestors(NodeObject target) {
        shown.add(target);
        int depth = 0;
        for (NodeObject above = target.parent;
                above != null && (above.parent != null || above.spec.get(NodeFields.ROOT));
                above = above.parent) {
            state.limits.checkAction(0, ++depth, target.line);
            shown.add(above);
        }
    }

    String idOf(String key) {
        return Objects.requireNonNull(ids.get(state.nodeObjects.get(key)));
    }

    NodeTree tree(List<AnimationSpec> animations) {
        middle = UnplacedNodes.middle(roots, animations, state);
        return new NodeTree(state.nodeObjects
                .self()
                .filter(roots::contains)
                .map(self -> List.of(rootNode(self)))
                .orElseGet(() -> roots.stream().map(root -> node(root, 0)).toList()));
    }

    /**
     * An animated {@code this} is what the game passes as root, so every other node goes below it. Those are posed in
     * coordinates that mostly are the screen's, so it then lies in the corner, unless the code places it.
     */
    private NodeSpec rootNode(NodeObject self) {
        Vec2 square = new Vec2(GeometryValues.NODE_SIDE, GeometryValues.NODE_SIDE);
        Vec2 half = (self.spec.has(NodeFields.SIZE) ? self.spec.get(NodeFields.SIZE) : square).times(0.5f);
        List<NodeObject> others =
                roots.stream().filter(other -> !other.equals(self)).toList();
        if (!others.isEmpty() && !self.spec.has(NodeFields.POSITION)) {
            self.spec = self.spec.with(NodeFields.POSITION, half);
        }
        NodeSpec root = node(self, 0).with(NodeFields.ROOT, true);
        Vec2 corner = root.get(NodeFields.POSITION).minus(half);
        List<NodeSpec> children = new ArrayList<>(root.children());
        for (NodeObject other : others) {
            NodeSpec child = node(other, 0);
            boolean posed = other.spec.has(NodeFields.POSITION);
            children.add(
                    posed
                            ? child
                            : child.with(
                                    NodeFields.POSITION,
                                    child.get(NodeFields.POSITION).minus(corner)));
        }
        return root.withChildren(children);
    }

    private NodeSpec node(NodeObject nodeObject, int depth) {
        state.limits.checkAction(0, depth, nodeObject.line);
        boolean described = nodeObject.made && state.nodeObjects.root != null;
        NodeSpec node = described ? nodeObject.spec : placeholder(nodeObject, depth);
        for (UnaryOperator<NodeSpec> stated : nodeObject.stated) {
            node = stated.apply(node);
        }
        List<NodeSpec> children = new ArrayList<>();
        for (NodeObject child : nodeObject.children) {
            if (child.clipHolder && !targets.containsKey(child)) {
                node = node.with(NodeFields.CLIP, true);
                children.addAll(node(child, depth + 1).children());
            } else if (shown.contains(child)) {
                children.add(node(child, depth + 1));
            }
        }
        return node.with(NodeFields.ID, ids.getOrDefault(nodeObject, nodeObject.key))
                .withChildren(children);
    }

    private NodeSpec placeholder(NodeObject nodeObject, int depth) {
        ActionType.Needs needs = targets.getOrDefault(nodeObject, ActionType.Needs.ANY_NODE);
        Rgb color = COLORS.get(placeholders++ % COLORS.size());
        NodeSpec node = meeting(needs, nodeObject.spec, idOf(nodeObject.key));
        node = node.has(NodeFields.COLOR) ? node : node.with(NodeFields.COLOR, color);
        if (needs != ActionType.Needs.LABEL) {
            node = node.without(NodeFields.TEXT);
        }
        if (needs != ActionType.Needs.PROGRESS) {
            for (Field<?> field : OF_PROGRESS) {
                node = node.without(field);
            }
        } else if (!node.has(NodeFields.PERCENT)) {
            node = node.with(NodeFields.PERCENT, 25f);
        }
        if (node.has(NodeFields.POSITION)) {
            return node;
        }
        if (depth > 0) {
            int place = placeholders % COLUMNS;
            return node.with(
                    NodeFields.POSITION,
                    new Vec2(GeometryValues.NODE_SIDE + place * SPACING / 4, GeometryValues.NODE_SIDE));
        }
        int place = placed++;
        Vec2 step = new Vec2(outwards(place % COLUMNS), -outwards(place / COLUMNS % ROWS));
        return node.with(NodeFields.POSITION, middle.plus(step.times(SPACING)));
    }

    /** The code does not say what a label shows or which effect an emitter plays, so those are named after its id. */
    private static NodeSpec meeting(ActionType.Needs needs, NodeSpec node, String id) {
        NodeSpec square = node.has(NodeFields.SIZE)
                ? node
                : node.with(NodeFields.SIZE, new Vec2(GeometryValues.NODE_SIDE, GeometryValues.NODE_SIDE));
        return switch (needs) {
            case ANY_NODE, SPRITE -> square.with(NodeFields.KIND, NodeKind.RECT.fileName());
            case PROGRESS -> square.with(NodeFields.KIND, NodeKind.PROGRESS.fileName());
            case LABEL ->
                node.with(NodeFields.KIND, NodeKind.LABEL.fileName())
                        .with(NodeFields.TEXT, node.get(NodeFields.TEXT).isBlank() ? id : node.get(NodeFields.TEXT));
            case PARTICLES ->
                node.with(NodeFields.KIND, NodeKind.PARTICLES.fileName())
                        .with(NodeFields.EFFECT, InferredParameters.identifier(id) + ".plist");
        };
    }

    /** 0, 1, -1, 2, -2 and so on. */
    private static float outwards(int index) {
        int distance = (index + 1) / 2;
        return index % 2 == 1 ? distance : -distance;
    }
}
