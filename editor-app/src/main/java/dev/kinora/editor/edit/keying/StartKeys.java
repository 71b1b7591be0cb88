package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives nodes their values at the start of an animation, and leaves its blocks as they are. */
public final class StartKeys {
    private StartKeys() {}

    /** {@code value} is of the type of the property's field, or a {@link PropertyValue}. */
    public static Timeline set(Timeline timeline, String node, Property property, Object value) {
        ActionSpec key = KeyActions.setting(property, value, Times.ofFrame(1, timeline.fps()));
        // In any other lane, the value would come after the first block has read the old one.
        Optional<Item> first = timeline.writers(node, property).stream()
                .filter(writer -> Times.same(writer.start(), 0))
                .findFirst();
        if (first.isEmpty()) {
            return after(timeline, Insertion.drop(timeline, new Destination.OnNode(node), key, 0));
        }
        Lane lane = Keying.outermostLane(first.get());
        Container track = lane.container();
        ActionSpec onNode = track.track().target().equals(node) ? key : ActionSpec.targeted(node, key);
        boolean plain = track.wrapped().wrappers().isEmpty() && !lane.action().needsRoot();
        ActionSpec old = plain ? lane.action() : track.track().action();
        List<ActionSpec> items = new ArrayList<>(List.of(onNode));
        items.addAll(plain ? lane.children() : List.of(RootRule.nestable(old)));
        return timeline.next(timeline.animation()
                .mapActions(action -> action.id() == old.id() ? ActionSpec.sequence(items) : action));
    }

    private static Timeline after(Timeline timeline, Edit edit) {
        return edit instanceof Edit.Done done ? timeline.next(done.animation()) : timeline;
    }
}
