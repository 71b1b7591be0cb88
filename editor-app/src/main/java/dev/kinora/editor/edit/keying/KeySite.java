package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.EditProbe;
import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A value to be keyed inside an item, with the context that each way of keying it needs. */
final class KeySite {
    final PlayheadContext playhead;
    final Timeline timeline;
    final Item item;
    final LinearPass pass;
    final PoseValue<?> value;
    final Property property;
    final boolean ripple;
    final PropertyValue wanted;
    final PropertyValue shown;
    final PropertyValue touched;

    KeySite(
            PlayheadContext playhead,
            Timeline timeline,
            Item item,
            LinearPass pass,
            PoseValue<?> value,
            boolean ripple) {
        this.playhead = playhead;
        this.timeline = timeline;
        this.item = item;
        this.pass = pass;
        this.value = value;
        this.ripple = ripple && item.core().type().isRelative();
        property = item.property().orElseThrow();
        wanted = PropertyValue.of(value.value());
        shown = shownOn(playhead.frame());
        touched = wanted.differsFrom(shown);
    }

    PropertyValue shownOn(int frame) {
        return PropertyValue.of(value.shownIn(playhead.pose(frame)));
    }

    /**
     * The playhead's time within the pass. It is rounded less than other block times, so that the frame shows exactly
     * the keyed value.
     */
    double keyTime() {
        return property.isBytes()
                ? Math.max(Times.STEP, pass.timeOf(playhead.frame(), playhead.fps()))
                : Times.stored(pass.exactTimeOf(playhead.frame(), playhead.fps()));
    }

    /** A frame's time within the block. */
    double ownTime(int frame) {
        Container holder = item.container();
        return holder.isWarped()
                ? (holder.ownTime(playhead.exactTimeOf(frame)) - item.start()) / holder.scale()
                : pass.exactTimeOf(frame, playhead.fps());
    }

    List<Item> writersInPass() {

        return timeline.writers(item.node(), property).stream()
                .filter(writer -> pass.action().anyMatch(action -> action.id() == writer.id()))
                .toList();
    }

    /** Whether this is a To move that other moves add to. If it were split, its second part would undo them. */
    boolean isShiftedByOthers() {
        return property == Property.POSITION
                && !item.core().type().isRelative()
                && timeline.writers(item.node(), property).stream()
                        .anyMatch(other -> other.id() != item.id()
                                && Times.before(other.start(), item.span().reach())
                                && (Times.before(item.start(), other.span().reach())
                                        || (other.container().isRepeated()
                                                && other.track().id()
                                                        != item.track().id())));
    }

    /** The value when an action first starts, which is mostly between two frames. */
    PropertyValue atStartOf(ActionSpec action, AnimationSpec animation) {
        Pose pose = new EditProbe(playhead.document(), playhead.assets(), tracks -> timeline.length(), playhead.work())
                .posesAtStart(animation, Map.of(action.id(), item.node()), 1)
                .get(action.id());
        return PropertyValue.of(value.shownIn(Objects.requireNonNull(pose)));
    }

    ActionSpec lane(List<ActionSpec> blocks, String runsOn) {
        ActionSpec lane = ActionSpec.inTurn(blocks);
        return runsOn.equals(item.node()) ? lane : ActionSpec.targeted(item.node(), lane);
    }

    AnimationSpec replacedWithLanes(ActionSpec old, List<ActionSpec> lanes) {
        ActionSpec together = ActionSpec.together(lanes);
        return timeline.animation().mapActions(action -> action.id() == old.id() ? together : action);
    }
}
