package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.Optional;

/** How Record treats the instances that change a property. Their blocks belong to the motion, so none is keyed. */
final class InstanceKeys {
    private InstanceKeys() {}

    /** Why a key at the playhead would fight with an instance, if it would. Moves add up, so they never do. */
    static Optional<Edit.Refused> refusal(PlayheadContext playhead, Timeline timeline, String node, Property property) {
        return timeline.instancesWriting(node, property).stream()
                .filter(item -> property != Property.POSITION && playhead.isUnmuted(item))
                .map(item -> PropertyBlock.of(playhead, item))
                .filter(instance -> instance.isUnder() || instance.endsAt())
                .findFirst()
                .map(instance -> Edit.Refused.because(
                        "key-inside-instance", instance.item().core().get(Fields.NAME)));
    }

    /** When the last of them that is over by a time ends, or 0. A new block starts no earlier. */
    static double lastEndBefore(Timeline timeline, String node, Property property, double time) {
        return timeline.instancesWriting(node, property).stream()
                .filter(item -> !item.container().isRepeated())
                .mapToDouble(item -> item.span().reach())
                .filter(end -> Times.before(end, time))
                .max()
                .orElse(0);
    }
}
