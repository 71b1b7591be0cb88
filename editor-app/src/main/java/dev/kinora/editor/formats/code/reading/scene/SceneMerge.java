package dev.kinora.editor.formats.code.reading.scene;

import dev.kinora.editor.edit.document.MotionImport;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds the animations of some code to a scene, on the scene's own nodes wherever those match the code's. */
public final class SceneMerge {
    /** Stands for the parent of the top-level nodes. */
    private static final String TOP = "";

    private static final List<Field<?>> IDENTITY =
            List.of(NodeFields.ID, NodeFields.NAME, NodeFields.KIND, NodeFields.ROOT);

    private final Document scene;
    private final CodeNotes notes;
    private final NodeMatcher matcher;
    private final Map<String, NodeObject> sources = new HashMap<>();

    /** For each id of the code's document, that in the result. */
    private final Map<String, String> ids = new HashMap<>();

    private final Map<String, List<NodeSpec>> addedByParent = new HashMap<>();

    public SceneMerge(CodeReading code, Document scene, CodeNotes notes) {
        this.scene = scene;
        this.notes = notes;
        matcher = new NodeMatcher(code, scene.nodes());
        code.shown().forEach(node -> sources.put(node.details.documentId, node));
        UnusedNames names = new UnusedNames();
        scene.nodes().all().forEach(node -> names.claim(node.id()));
        code.document()
                .nodes()
                .all()
                .forEach(node -> ids.put(node.id(), matcher.idOf(node.id()).orElseGet(() -> names.claim(node.id()))));
    }

    private String idOf(String codeId) {
        return ids.getOrDefault(codeId, codeId);
    }

    /** Whether the scene had that node already. */
    public boolean isMatched(String codeId) {
        return matcher.idOf(codeId).isPresent();
    }

    /** Takes the code's document, once its paths start from the scene's folder. */
    public Document adding(Document read) {
        NodeTree nodes = mergedNodes(read.nodes());
        MotionImport motions = MotionImport.of(
                scene.withNodes(nodes),
                read.motions().all().stream()
                        .map(motion -> motion.mapAction(action -> fitted(action, MotionSpec.OWN_NODE, nodes)))
                        .toList());
        UnusedNames names = new UnusedNames();
        List<AnimationSpec> animations = new ArrayList<>(scene.animations());
        animations.forEach(animation -> names.claim(animation.name()));
        for (AnimationSpec animation : read.animations()) {
            String name = names.claim(animation.name());
            if (!name.equals(animation.name())) {
                notes.add(0, "renamed-animation", animation.name(), name);
            }
            animations.add(animation.with(Fields.NAME, name).mapTracks(track -> {
                String target = idOf(track.target());
                return track.with(Fields.TARGET, target)
                        .mapAction(action -> motions.adapt(fitted(action, target, nodes)));
            }));
        }
        Document merged = motions.document().withAnimations(animations);
        return read.settings().has(GameSettings.RESOURCES)
                ? merged.withSettings(scene.settings()
                        .with(GameSettings.RESOURCES, read.settings().get(GameSettings.RESOURCES)))
                : merged;
    }

    private NodeTree mergedNodes(NodeTree read) {
        String top = scene.nodes().rootNode().map(NodeSpec::id).orElse(TOP);
        read.roots().forEach(root -> place(root, top));
        NodeTree grown = scene.nodes()
                .mapAll(node -> addedByParent.containsKey(node.id())
                        ? node.withChildren(withAdded(node.children(), node.id()))
                        : node);
        return new NodeTree(withAdded(grown.roots(), TOP));
    }

    private List<NodeSpec> withAdded(List<NodeSpec> own, String parent) {
        return Stream.concat(own.stream(), addedByParent.getOrDefault(parent, List.of()).stream())
                .toList();
    }

    /** Adds a node to the scene's, unless it is one of them; then that is done for its children. */
    private void place(NodeSpec node, String parent) {
        unmatchedPart(node).ifPresent(added -> {
            NodeObject source = sources.get(node.id());
            NodeObject holder = source == null
                    ? null
                    : source.details.lookup == null ? source.details.addedTo : source.details.lookup.from();
            String at = holder == null ? parent : matcher.idOf(holder).orElse(parent);
            addedByParent
                    .computeIfAbsent(at, unused -> new ArrayList<>())
                    .add(source == null || source.isPlaced() ? added : inView(added, at));
        });
    }

    /** A node that the code does not place has been given a spot on the stage, which its new parent would carry off. */
    private NodeSpec inView(NodeSpec node, String parent) {
        return scene.nodes()
                .find(parent)
                .map(above -> node.with(
                        NodeFields.POSITION,
                        scene.isRoot(parent)
                                ? node.get(NodeFields.POSITION).minus(above.get(NodeFields.POSITION))
                                : above.get(NodeFields.SIZE).times(0.5f)))
                .orElse(node);
    }

    private Optional<NodeSpec> unmatchedPart(NodeSpec node) {
        String id = idOf(node.id());
        NodeObject source = sources.get(node.id());
        int line = source == null ? 0 : source.line;
        if (isMatched(node.id())) {
            if (source != null
                    && matcher.isGuessed(source)
                    && source.details.lookup instanceof NodeDetails.ByName search) {
                notes.addOn(id, line, "matched-by-variable", search.name(), id);
            }
            if (source != null) {
                noteRestKept(source, scene.nodes().find(id).orElseThrow());
            }
            node.children().forEach(child -> place(child, id));
            return Optional.empty();
        }
        notes.addOn(id, line, "node-added", node.name());
        NodeSpec added = node.with(NodeFields.ID, id)
                .with(NodeFields.NAME, node.name())
                .withChildren(node.children().stream()
                        .flatMap(child -> unmatchedPart(child).stream())
                        .toList());
        return Optional.of(scene.nodes().size() == 0 ? added : added.without(NodeFields.ROOT));
    }

    /** Where the root stands is the game's choice, and a node's name or kind is no part of its Rest. */
    private void noteRestKept(NodeObject source, NodeSpec own) {
        List<String> differing = NodeFields.ALL.stream()
                .filter(field ->
                        !IDENTITY.contains(field) && !(field.equals(NodeFields.POSITION) && scene.isRoot(own.id())))
                .filter(field ->
                        source.spec.has(field) && !source.spec.get(field).equals(own.get(field)))
                .map(Field::name)
                .toList();
        if (!differing.isEmpty()) {
            notes.addOn(own.id(), source.line, "rest-kept", own.id(), String.join(", ", differing));
        }
    }

    /** An action with the result's ids. What needs another kind of node goes to a part of that kind, such as a button's title. */
    private ActionSpec fitted(ActionSpec given, String node, NodeTree nodes) {
        ActionSpec action =
                given.has(Fields.TARGET) ? given.with(Fields.TARGET, idOf(given.get(Fields.TARGET))) : given;
        ActionType.Needs needs = action.type().needs();
        NodeSpec target = nodes.find(node).orElse(null);
        if (target == null || target.descriptor().meets(needs)) {
            return action.mapChildren(child -> fitted(child, action.nodeWithin(node), nodes));
        }
        Optional<NodeSpec> part = target.children().stream()
                .filter(child ->
                        child.id().startsWith(node + ".") && child.descriptor().meets(needs))
                .findFirst();
        if (part.isPresent()) {
            return ActionSpec.targeted(part.get().id(), action);
        }
        String type = action.type().name();
        notes.addOn(node, 0, "other-kind-in-scene", type, node);
        return ActionObjects.pause(action.duration(), type);
    }
}
