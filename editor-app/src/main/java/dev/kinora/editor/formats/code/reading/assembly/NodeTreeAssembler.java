package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Gives the nodes their ids and makes their tree.  */
final class NodeTreeAssembler {
    private final ReaderState state;
    private final Map<NodeObject, ActionType.Needs> targets;
    private final Set<NodeObject> shown = new HashSet<>();
    private final Map<NodeObject, String> ids = new HashMap<>();
    private final List<NodeObject> roots = new ArrayList<>();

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
        ids.forEach((nodeObject, id) -> nodeObject.details.documentId = id);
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
        Placeholders placeholders = new Placeholders(state, roots, animations);
        return new NodeTree(state.nodeObjects
                .self()
                .filter(roots::contains)
                .map(self -> List.of(rootNode(self, placeholders)))
                .orElseGet(() -> roots.stream()
                        .map(root -> node(root, 0, true, placeholders))
                        .toList()));
    }

    /** An animated {@code this} is what the game passes as root, so every other node goes below it. */
    private NodeSpec rootNode(NodeObject self, Placeholders placeholders) {
        List<NodeObject> others =
                roots.stream().filter(other -> !other.equals(self)).toList();
        Optional<Vec2> picture = state.art.sizeOf(self);
        if (picture.isEmpty()) {
            RootPose.give(self, !others.isEmpty() || !self.children.isEmpty(), state);
        }
        NodeSpec root = node(self, 0, true, placeholders).with(NodeFields.ROOT, true);

        Vec2 size = picture.orElse(root.get(NodeFields.SIZE));
        Vec2 anchor = root.get(NodeFields.ANCHOR);
        Vec2 corner = root.get(NodeFields.POSITION).minus(new Vec2(size.x() * anchor.x(), size.y() * anchor.y()));
        List<NodeSpec> children = new ArrayList<>(root.children());
        for (NodeObject other : others) {
            NodeSpec child = node(other, 0, true, placeholders);
            // Beside a sprite, only what the code adds to it is posed from its corner.
            boolean isOwn = other.isPlaced() && (picture.isEmpty() || self.equals(other.details.addedTo));
            children.add(
                    isOwn
                            ? child
                            : child.with(
                                    NodeFields.POSITION,
                                    child.get(NodeFields.POSITION).minus(corner)));
        }
        return root.withChildren(children);
    }

    /** Whether a node holds others and shows nothing: by its class, or as one that lookups only pass through. */
    private boolean onlyHolds(NodeObject node) {
        boolean holds = node.children.stream().anyMatch(shown::contains)
                || (roots.size() > 1 && state.nodeObjects.self().equals(Optional.of(node)));
        ActionType.Needs needs = targets.get(node);
        return holds
                && (needs == null
                        ? !state.comments.isExported()
                        : needs == ActionType.Needs.ANY_NODE && node.details.family == NodeDetails.Family.CONTAINER);
    }

    private NodeSpec node(NodeObject nodeObject, int depth, boolean onStage, Placeholders placeholders) {
        state.limits.checkAction(0, depth, nodeObject.line);
        boolean described = nodeObject.made && state.nodeObjects.root != null;
        boolean onlyHolds = onlyHolds(nodeObject);
        NodeSpec node = described
                ? nodeObject.spec
                : onlyHolds
                        ? Placeholders.container(nodeObject)
                        : placeholders.of(
                                nodeObject,
                                idOf(nodeObject.key),
                                targets.getOrDefault(nodeObject, ActionType.Needs.ANY_NODE),
                                onStage);
        boolean keepsStage = onStage && onlyHolds && !node.has(NodeFields.POSITION);
        for (UnaryOperator<NodeSpec> stated : nodeObject.stated) {
            node = stated.apply(node);
        }
        List<NodeSpec> children = new ArrayList<>();
        for (NodeObject child : nodeObject.children) {
            if (child.clipHolder && !targets.containsKey(child)) {
                node = node.with(NodeFields.CLIP, true);
                children.addAll(node(child, depth + 1, keepsStage, placeholders).children());
            } else if (shown.contains(child)) {
                children.add(node(child, depth + 1, keepsStage, placeholders));
            }
        }
        return node.with(NodeFields.ID, ids.getOrDefault(nodeObject, nodeObject.key))
                .withChildren(children);
    }
}
