package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds instances of motions to a timeline, and unlinks them. */
public final class InstanceEdits {
    private InstanceEdits() {}

    /** Puts a new instance somewhere on a node. */
    @FunctionalInterface
    public interface Placer {
        Edit place(Timeline timeline, String node, ActionSpec instance);
    }

    /** Adds an instance of one of the document's motions to each node, and selects them. */
    public static Edit add(Timeline start, String motion, Collection<String> nodes, Placer placer) {
        Document document = start.document();
        Timeline timeline = start;
        List<Long> added = new ArrayList<>();
        for (String node : nodes) {
            ActionSpec instance = MotionEdits.instance(document, motion, node);
            Edit edit = instance.link().isEmpty()
                    ? Edit.Refused.because("motion-faulty", motion)
                    : placer.place(timeline, node, instance);
            if (!(edit instanceof Edit.Done done)) {
                return edit;
            }
            added.addAll(done.selection());
            timeline = timeline.next(document, done.animation());
        }
        return new Edit.Done(timeline.animation(), added);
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
