package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.Placement;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds instances of motions to a timeline, and unlinks them. */
public final class InstanceEdits {
    private InstanceEdits() {}

    /** Adds an instance of one of the document's motions to each node, at a time in stage seconds. */
    public static Edit add(Timeline timeline, String motion, Collection<String> nodes, double time) {
        AnimationDraft draft = new AnimationDraft(timeline);
        List<Long> added = new ArrayList<>();
        for (String node : nodes) {
            ActionSpec instance = MotionEdits.instance(timeline.document(), motion, node);
            if (instance.link().isEmpty()) {
                return Edit.Refused.because("motion-faulty", motion);
            }
            DraftItem item = new DraftItem(instance, Math.max(0, time));
            Optional<Edit.Refused> refusal = Placement.put(draft, new Destination.OnNode(node), List.of(item));
            if (refusal.isPresent()) {
                return refusal.get();
            }
            added.add(item.id());
        }
        return draft.done(added);
    }

    /** Replaces the instances among some items with blocks of their own, which play the same to the last bit. */
    public static Edit unlink(Timeline timeline, Collection<Long> ids) {
        Map<Long, ActionSpec> unlinked = new LinkedHashMap<>();
        for (Item item : timeline.outermost(ids)) {
            ActionSpec core = item.core();
            if (core.link().isPresent()) {
                unlinked.put(item.id(), MotionEdits.unlinked(core));
            } else if (core.is(Catalog.MOTION)) {
                return Edit.Refused.because("motion-faulty", core.get(Fields.NAME));
            }
        }
        if (unlinked.isEmpty()) {
            return Edit.Refused.because("not-an-instance");
        }
        return new Edit.Done(
                timeline.animation().mapActions(action -> unlinked.getOrDefault(action.id(), action)),
                unlinked.values().stream()
                        .map(action -> Wrapped.peel(action).core().id())
                        .toList());
    }
}
