package dev.kinora.editor.ui.kit;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.state.Editing;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import java.util.List;

/** What the ids of the selection stand for. */
public final class Selected {
    private Selected() {}

    public static List<NodeSpec> nodes(Editing editing) {
        NodeTree tree = editing.document().nodes();
        return editing.selection().nodes().stream()
                .flatMap(id -> tree.find(id).stream())
                .toList();
    }

    /** The selected items and tracks. A selected wrapper counts as the item or track that it wraps. */
    public static List<Long> owners(Editing editing) {
        Timeline timeline = editing.timeline();
        return editing.selection().blocks().stream()
                .map(timeline::ownerOf)
                .distinct()
                .toList();
    }
}
