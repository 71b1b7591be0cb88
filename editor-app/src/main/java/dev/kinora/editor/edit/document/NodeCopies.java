package dev.kinora.editor.edit.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Copies nodes together with their tracks. A copy is a small document, so it can travel through the clipboard. */
public final class NodeCopies {
    /** A document after a paste, and the ids of the subtrees that were added. */
    public record Pasted(Document document, List<String> roots) {}

    private NodeCopies() {}

    public static Document copy(Document document, Set<String> ids) {
        List<NodeSpec> roots = NodeEdits.outermost(document.nodes(), ids);
        Set<String> copied = NodeEdits.idsWithin(roots);
        List<AnimationSpec> animations = document.animations().stream()
                .map(animation -> animation.filterTracks(track -> copied.contains(track.target())))
                .filter(animation -> !animation.tracks().isEmpty())
                .toList();
        return Document.EMPTY
                .withNodes(new NodeTree(roots))
                .withMotions(document.motions().playedIn(animations))
                .withAnimations(animations);
    }

    /** Adds a copy's nodes under free ids, and its tracks to the animations of the same names. A motion that names a copied node is copied too, and names the copy. */
    public static Pasted paste(Document document, Document copy, TreePosition place) {
        Map<String, String> newIds = new HashMap<>();
        Set<String> given = new HashSet<>();
        for (NodeSpec node : copy.nodes().all()) {
            String id = UnusedNames.unique(node.id(), name -> document.nodes().contains(name) || given.contains(name));
            given.add(id);
            newIds.put(node.id(), id);
        }
        Document renamed = NodeEdits.rename(copy, newIds);
        MotionImport motions = MotionImport.of(
                NodeEdits.insert(document, renamed.nodes().roots(), place),
                renamed.motions().all());
        Document result = motions.document();
        for (AnimationSpec animation : renamed.animations()) {
            result = withTracksOf(
                    result,
                    animation.mapTracks(track -> track.mapAction(motions::adapt).withFreshIds()));
        }
        return new Pasted(
                result, renamed.nodes().roots().stream().map(NodeSpec::id).toList());
    }

    /** Puts a copy of each node right after it. That of a root node goes inside it. */
    public static Pasted duplicate(Document document, Set<String> ids) {
        List<NodeSpec> originals = NodeEdits.outermost(document.nodes(), ids);
        NodeTree nodes = document.nodes();
        Set<Integer> parents = new HashSet<>();
        originals.forEach(node -> parents.add(nodes.parentOf(nodes.indexOf(node.id()))));
        // Siblings are copied as one, so that their references to each other pass to the copies.
        List<List<NodeSpec>> batches = parents.size() == 1
                ? List.of(originals)
                : originals.stream().map(List::of).toList();
        Document result = document;
        List<String> roots = new ArrayList<>();
        for (List<NodeSpec> batch : batches) {
            TreePosition place = TreePosition.after(
                    result.nodes(), batch.get(batch.size() - 1).id());
            Document copy = copy(document, NodeEdits.idsWithin(batch));
            Pasted pasted = paste(result, document.isRoot(batch.get(0).id()) ? overOriginal(copy) : copy, place);
            result = pasted.document();
            roots.addAll(pasted.roots());
        }
        return new Pasted(result, roots);
    }

    /** Inside its original, a copy already has that node's place, turn and scale. */
    private static Document overOriginal(Document copy) {
        return copy.updateNode(copy.nodes().get(0).id(), node -> {
            Vec2 size = node.has(NodeFields.SIZE) ? node.get(NodeFields.SIZE) : Vec2.ZERO;
            Vec2 anchor = node.get(NodeFields.ANCHOR);
            return node.with(NodeFields.POSITION, new Vec2(size.x() * anchor.x(), size.y() * anchor.y()))
                    .without(NodeFields.ROTATION)
                    .without(NodeFields.SCALE)
                    .without(NodeFields.SKEW);
        });
    }

    private static Document withTracksOf(Document document, AnimationSpec added) {
        if (document.animation(added.name()).isEmpty()) {
            return AnimationEdits.add(document, added);
        }
        return document.updateAnimation(added.name(), animation -> {
            Map<String, ParameterValue> parameters = new LinkedHashMap<>(animation.parameters());
            added.parameters().forEach(parameters::putIfAbsent);
            Stream<Track> tracks = Stream.concat(animation.tracks().stream(), added.tracks().stream());
            return animation.withTracks(tracks.toList()).withParameters(parameters);
        });
    }
}
