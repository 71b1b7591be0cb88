package dev.kinora.scene;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Label;
import dev.kinora.engine.Node;
import dev.kinora.engine.ProgressTimer;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.kinds.LabelKind;
import dev.kinora.internal.model.NodeSnapshot;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.particles.ParticleSystem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/**
 * The engine's nodes for a document, kept in step with it. A later version of the document changes only what differs
 * from the last, so a game keeps its references to nodes and what it has done to them.
 */
final class SceneNodes {
    private static final List<Property> ALL = List.of(Property.values());

    /** The parent of the top nodes, unless the document has a root of its own. */
    private final Node holder = new Node();

    private Node root = holder;
    private NodeTree tree = NodeTree.EMPTY;
    private Pictures<?> pictures;
    private EngineProfile engine;
    private Map<String, Node> byId = Map.of();

    /** Weak, so that copies which the game has dropped can go. */
    private final Map<Node, NodeSpec> specs = new WeakHashMap<>();

    private final Set<Node> placedByGame = Collections.newSetFromMap(new WeakHashMap<>());
    private final Map<Node, String> gamesTexts = new WeakHashMap<>();

    SceneNodes(NodeTree tree, Pictures<?> pictures, EngineProfile engine) {
        this.pictures = pictures;
        this.engine = engine;
        update(tree, pictures, engine);
    }

    Node root() {
        return root;
    }

    Node get(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    Map<String, Node> byId() {
        return byId;
    }

    Map<Node, NodeSpec> specs() {
        return specs;
    }

    Node copy(NodeSpec spec) {
        Node top = subtree(spec);
        placedByGame.add(top);
        return top;
    }

    private Node subtree(NodeSpec spec) {
        Node node = build(spec, pictures);
        specs.put(node, spec);
        spec.children().forEach(child -> node.addChild(subtree(child)));
        return node;
    }

    private Node build(NodeSpec spec, Pictures<?> pictures) {
        return spec.descriptor().build(spec, pictures, engine);
    }

    void setText(Node label, String text) {
        NodeSpec spec = specs.get(label);
        if (spec == null || !spec.descriptor().uses(NodeFields.TEXT)) {
            throw new IllegalArgumentException("the node \"" + label.getName() + "\" is no label of this scene");
        }
        gamesTexts.put(label, text);
        ((Label) label).setText(text);
    }

    /** If a picture cannot be loaded, this throws before it has changed anything. */
    void update(NodeTree saved, Pictures<?> savedPictures, EngineProfile savedEngine) {
        SceneEmitters.requirePlayable(saved, savedPictures);
        Map<String, Node> fresh = new HashMap<>();
        Map<String, NodeSnapshot> changes = new HashMap<>();
        for (NodeSpec spec : saved.all()) {
            Node node = build(spec, savedPictures);
            fresh.put(spec.id(), node);
            tree.find(spec.id()).filter(old -> canBecome(old, spec)).ifPresent(old -> {
                NodeSnapshot before = new NodeSnapshot().note(build(old, pictures), ALL);
                changes.put(spec.id(), new NodeSnapshot().note(node, ALL).changedFrom(before));
            });
        }
        pictures = savedPictures;
        // Copies follow too, but stay where the game has put them.
        Map.copyOf(specs).forEach((node, old) -> {
            NodeSnapshot change = changes.get(old.id());
            NodeSpec spec = saved.find(old.id()).orElse(null);
            if (change != null && spec != null && spec.kind() == old.kind()) {
                boolean stays = placedByGame.contains(node);
                Vec2 place = new Vec2(node.getPositionX(), node.getPositionY());
                change.restore(node);
                if (stays) {
                    node.setPosition(place.x(), place.y());
                }
                restate(node, old, spec);
            }
        });
        changes.keySet().forEach(id -> fresh.put(id, get(id)));
        Map<String, Node> earlier = byId;
        byId = fresh;
        saved.all().forEach(spec -> specs.putIfAbsent(get(spec.id()), spec));
        rearrange(saved, earlier);
        tree = saved;
        if (savedEngine != engine) {
            engine = savedEngine;
            for (Node node : specs.keySet()) {
                if (node instanceof ProgressTimer progress) {
                    progress.setEngine(engine);
                }
            }
        }
    }

    /** A progress node's picture is fixed when it is made. */
    private static boolean canBecome(NodeSpec old, NodeSpec spec) {
        return old.kind() == spec.kind()
                && (!spec.descriptor().meets(ActionType.Needs.PROGRESS)
                        || old.get(NodeFields.IMAGE).equals(spec.get(NodeFields.IMAGE)));
    }

    /** Applies the changes to fields that no action writes, which a {@link NodeSnapshot} does not cover. */
    private void restate(Node node, NodeSpec old, NodeSpec spec) {
        ifChanged(old, spec, NodeFields.NAME, node::setName);
        ifChanged(old, spec, NodeFields.ANCHOR, anchor -> node.setAnchorPoint(anchor.x(), anchor.y()));
        ifChanged(old, spec, NodeFields.CASCADE_OPACITY, node::setCascadeOpacityEnabled);
        ifChanged(old, spec, NodeFields.CASCADE_COLOR, node::setCascadeColorEnabled);
        specs.put(node, spec);
        if (node instanceof ParticleSystem emitter) {
            SceneEmitters.restate(emitter, old, spec, pictures);
        }
        if (node instanceof Label label) {
            Vec2 size = new Vec2(label.getWidth(), label.getHeight());
            label.setMeasure(LabelKind.measureOf(spec, spec.descriptor().restSize(spec, pictures), pictures));
            if (label.getText().equals(spec.get(NodeFields.TEXT))) {
                label.setContentSize(size.x(), size.y());
            }
            if (!old.get(NodeFields.TEXT).equals(spec.get(NodeFields.TEXT))) {
                label.setText(gamesTexts.getOrDefault(label, label.getText()));
            }
        }
    }

    private static <T> void ifChanged(NodeSpec old, NodeSpec spec, Field<T> field, Consumer<T> setter) {
        if (!old.get(field).equals(spec.get(field))) {
            setter.accept(spec.get(field));
        }
    }

    private void rearrange(NodeTree saved, Map<String, Node> earlier) {
        Node savedRoot = saved.rootNode().map(spec -> get(spec.id())).orElse(holder);
        if (savedRoot != root) {
            savedRoot.removeFromParentAndCleanup(false);
            takePlace(root, savedRoot, earlier);
            root = savedRoot;
        }
        earlier.forEach((id, old) -> {
            Node successor = byId.get(id);
            if (successor != null && successor != old) {
                moveChildren(old, successor, Set.of());
            }
        });
        if (root == holder) {
            arrange(holder, saved.roots(), saved, earlier);
        }
        saved.all().forEach(spec -> arrange(get(spec.id()), spec.children(), saved, earlier));
        earlier.forEach((id, old) -> {
            if (byId.get(id) != old) {
                old.removeFromParent();
            }
        });
    }

    /** The game's own children of the old root go with its place. */
    private static void takePlace(Node old, Node successor, Map<String, Node> earlier) {
        Node parent = old.getParent();
        if (parent != null) {
            parent.addChildAtIndex(successor, parent.getChildren().indexOf(old));
            old.removeFromParentAndCleanup(false);
        }
        moveChildren(old, successor, new HashSet<>(earlier.values()));
    }

    private static void moveChildren(Node from, Node to, Set<Node> except) {
        for (Node child : from.getChildren()) {
            if (child != to && !except.contains(child)) {
                child.removeFromParentAndCleanup(false);
                to.addChild(child);
            }
        }
    }

    /** Orders a node's children, but for those that the game has taken elsewhere and the document has not. */
    private void arrange(Node parent, List<NodeSpec> children, NodeTree saved, Map<String, Node> earlier) {
        List<Node> wanted = new ArrayList<>();
        for (NodeSpec child : children) {
            Node node = get(child.id());
            if (node.getParent() == parent
                    || node != earlier.get(child.id())
                    || !placeIn(tree, child.id()).equals(placeIn(saved, child.id()))) {
                wanted.add(node);
            }
        }
        Set<Node> members = new HashSet<>(wanted);
        if (!parent.getChildren().stream().filter(members::contains).toList().equals(wanted)) {
            for (int index = wanted.size() - 1; index >= 0; index--) {
                wanted.get(index).removeFromParentAndCleanup(false);
                parent.addChildAtIndex(wanted.get(index), 0);
            }
        }
    }

    /** The id of the parent or, for a top node, whether it is the root. */
    private static Object placeIn(NodeTree nodes, String id) {
        int parent = nodes.parentOf(nodes.indexOf(id));
        return parent == NodeTree.NONE
                ? nodes.rootNode().isPresent()
                : nodes.get(parent).id();
    }
}
