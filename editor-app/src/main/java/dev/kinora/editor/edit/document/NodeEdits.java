package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Spec;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Adds, removes and renames nodes, keeping the animations' references to them valid. */
public final class NodeEdits {
    private NodeEdits() {}

    /** Adds nodes whose ids the document does not have yet. A root stays one only if it is then all that there is. */
    static Document insert(Document document, List<NodeSpec> subtrees, TreePosition wanted) {
        boolean alone = document.nodes().size() == 0 && subtrees.size() == 1;
        List<NodeSpec> added = alone ? subtrees : RootEdits.unmarked(subtrees);
        TreePosition place = wanted.allowedIn(document.nodes());
        String parent = place.parent();
        if (parent == null) {
            return document.withNodes(new NodeTree(inserted(document.nodes().roots(), added, place)));
        }
        return document.updateNode(parent, node -> node.withChildren(inserted(node.children(), added, place)));
    }

    private static List<NodeSpec> inserted(List<NodeSpec> siblings, List<NodeSpec> added, TreePosition place) {
        int at = siblings.stream().map(NodeSpec::id).toList().indexOf(Objects.requireNonNullElse(place.before(), ""));
        List<NodeSpec> result = new ArrayList<>(siblings);
        result.addAll(at < 0 ? siblings.size() : at, added);
        return result;
    }

    /** Of these nodes, in document order, the ones that lie inside no other of them. */
    public static List<NodeSpec> outermost(NodeTree nodes, Set<String> ids) {
        List<NodeSpec> found = new ArrayList<>();
        int index = 0;
        while (index < nodes.size()) {
            if (ids.contains(nodes.get(index).id())) {
                found.add(nodes.get(index));
                index = nodes.subtreeEnd(index);
            } else {
                index++;
            }
        }
        return found;
    }

    static Set<String> idsWithin(List<NodeSpec> subtrees) {
        Set<String> ids = new LinkedHashSet<>();
        subtrees.forEach(root -> root.forEach(node -> ids.add(node.id())));
        return ids;
    }

    /**
     * Removes nodes with their descendants and tracks. A block of another node that targets one of them becomes a
     * delay, and a track left with only delays is removed.
     */
    public static Document delete(Document document, Set<String> ids) {
        Set<String> gone = idsWithin(outermost(document.nodes(), ids));
        Motions motions = document.motions().map(motion -> withoutUseOf(motion, gone, document));
        return detach(NodeLocks.unlock(document, gone), ids)
                .mapAnimations(animation -> animation
                        .filterTracks(track -> !gone.contains(track.target()) && !targetsOnly(track, gone))
                        .mapActions(action -> withoutUseOf(action, gone)))
                .withMotions(motions);
    }

    /** The motion is taken alone, since only then do the instances in it have lengths. */
    private static MotionSpec withoutUseOf(MotionSpec motion, Set<String> ids, Document document) {
        return motion.mapAction(own -> own.anyMatch(action -> uses(action, ids))
                ? document.derivedValues().resolve(own, MotionSpec.OWN_NODE).mapAll(action -> withoutUseOf(action, ids))
                : own);
    }

    private static boolean uses(ActionSpec action, Set<String> ids) {
        return action.has(Fields.TARGET) && ids.contains(action.get(Fields.TARGET));
    }

    private static ActionSpec withoutUseOf(ActionSpec action, Set<String> ids) {
        return uses(action, ids) ? ActionSpec.delay(action.duration()) : action;
    }

    private static boolean targetsOnly(Track track, Set<String> ids) {
        ActionSpec left = track.action().mapAll(action -> withoutUseOf(action, ids));
        return !left.equals(track.action())
                && !left.anyMatch(each -> each.children().isEmpty() && !each.is(Catalog.DELAY_TIME));
    }

    /** Takes nodes out of the tree and leaves the animations alone. */
    static Document detach(Document document, Set<String> ids) {
        NodeTree pruned = document.nodes().mapAll(node -> node.withChildren(without(node.children(), ids)));
        return document.withNodes(new NodeTree(without(pruned.roots(), ids)));
    }

    private static List<NodeSpec> without(List<NodeSpec> siblings, Set<String> ids) {
        List<NodeSpec> kept =
                siblings.stream().filter(node -> !ids.contains(node.id())).toList();
        return kept.size() == siblings.size() ? siblings : kept;
    }

    /** Gives nodes new ids, which must be free, wherever the old ones are used. */
    public static Document rename(Document document, Map<String, String> newIds) {
        UnaryOperator<String> renamed = id -> newIds.getOrDefault(id, id);
        return NodeLocks.rename(document, renamed)
                .withNodes(document.nodes().mapAll(node -> node.with(NodeFields.ID, renamed.apply(node.id()))))
                .mapAnimations(animation -> animation.mapTracks(track -> retargeted(track, renamed)))
                .mapActions(action -> retargeted(action, renamed));
    }

    private static <S extends Spec<S>> S retargeted(S spec, UnaryOperator<String> renamed) {
        return spec.has(Fields.TARGET) ? spec.with(Fields.TARGET, renamed.apply(spec.get(Fields.TARGET))) : spec;
    }
}
