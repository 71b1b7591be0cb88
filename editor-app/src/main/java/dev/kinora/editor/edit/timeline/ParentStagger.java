package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Staggers nodes together with all that is below them. */
public final class ParentStagger {
    private ParentStagger() {}

    /**
     * Moves all blocks on and below the n-th of some nodes by n steps, or if there is only one node, those of its
     * children. Start values stay at time 0, so that a node does not show at Rest until its turn.
     */
    public static Edit stagger(Timeline timeline, Collection<String> nodes, double step) {
        NodeTree tree = timeline.document().nodes();
        Map<String, String> parents = new HashMap<>();
        for (int parent : parentsAmong(tree, nodes)) {
            for (int node = parent; node < tree.subtreeEnd(parent); node++) {
                parents.putIfAbsent(tree.get(node).id(), tree.get(parent).id());
            }
        }
        List<Long> ids = new ArrayList<>();
        for (Container track : timeline.tracks()) {
            if (parents.containsKey(track.track().target())) {
                boolean wrapped = !track.wrapped().wrappers().isEmpty();
                track.items().stream()
                        .filter(item -> wrapped || !isStartValue(item))
                        .forEach(item -> ids.add(item.id()));
            }
        }
        Edit edit = Moving.stagger(timeline, ids, step, node -> parents.getOrDefault(node, node));
        return edit instanceof Edit.Refused ? Edit.Refused.because("stagger-needs-parents") : edit;
    }

    private static List<Integer> parentsAmong(NodeTree tree, Collection<String> nodes) {
        List<Integer> outermost = new ArrayList<>();
        nodes.stream().filter(tree::contains).map(tree::indexOf).sorted().forEach(node -> {
            if (outermost.isEmpty() || node >= tree.subtreeEnd(outermost.get(outermost.size() - 1))) {
                outermost.add(node);
            }
        });
        return outermost.size() == 1 ? tree.childrenOf(outermost.get(0)) : outermost;
    }

    /** Showing a node or starting its particles is its entrance, and moves along. */
    private static boolean isStartValue(Item item) {
        return AnimationMirror.setsAtStart(item) && !item.core().is(Catalog.SHOW);
    }
}
