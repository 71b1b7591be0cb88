package dev.kinora.editor.ui.kit.motions;

import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.document.MotionImport;
import dev.kinora.editor.edit.document.OpenMotion;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.InstanceEdits;
import dev.kinora.editor.edit.timeline.MotionChange;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.text.Texts;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Adds instances of a motion, which need not be one of the document's yet. */
public final class MotionPlacing {
    private static final Texts TEXT = Texts.of(MotionPlacing.class);

    private MotionPlacing() {}

    /** Adds an instance to each node at the playhead, as one undo step, or tells why it cannot. */
    public static void add(EditorState state, MotionSpec motion, Collection<String> nodes) {
        if (nodes.isEmpty()) {
            state.notice(TEXT.get("selectNode"));
            return;
        }
        state.editing().cancelDraft();
        int frame = Math.max(0, state.playhead().frame());
        Set<Long> selected = state.editing().selection().blocks();
        apply(
                state,
                motion,
                plan(
                        state,
                        motion,
                        nodes,
                        (timeline, node, instance) -> Insertion.atPlayhead(timeline, node, instance, frame, selected)));
    }

    /** What adding an instance to each node would come to. */
    public static MotionChange plan(
            EditorState state, MotionSpec motion, Collection<String> nodes, InstanceEdits.Placer placer) {
        Document before = state.editing().document();
        MotionImport taken =
                MotionImport.of(before, before.motions().all().contains(motion) ? List.of() : List.of(motion));
        Document document = taken.document();
        String name = taken.names().getOrDefault(motion.name(), motion.name());
        Optional<OpenMotion> host = state.editing()
                .snapshot()
                .openMotion()
                .filter(open -> MotionEdits.makesCircle(document, open.name(), name));
        if (host.isPresent()) {
            return new MotionChange(
                    before.motions(),
                    Edit.Refused.because("motion-circle", name, host.get().name()));
        }
        Timeline timeline =
                state.editing().timeline().next(document, state.editing().animation());
        Edit edit = InstanceEdits.add(timeline, name, nodes, placer);
        return new MotionChange((edit instanceof Edit.Done ? document : before).motions(), edit);
    }

    public static void apply(EditorState state, MotionSpec motion, MotionChange change) {
        state.editWithMotions(TEXT.get("step.add", motion.name()), change);
    }
}
