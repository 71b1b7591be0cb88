package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.draft.Edit;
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

    KeySite(PlayheadContext playhead, Timeline timeline, Item item, PoseValue<?> value, boolean ripple) {
        this.playhead = playhead;
        this.timeline = timeline;
        this.item = item;
        this.pass = LinearPass.under(playhead, item).orElseThrow();
        this.value = value;
        this.ripple = ripple && item.core().type().isRelative();
        property = item.property().orElseThrow();
        wanted = PropertyValue.of(value.value());
        shown = shownOn(playhead.frame());
        touched = wanted.differsFrom(shown);
    }

    PropertyValue shownOn(int frame) {
        return playhead.shown(value, frame);
    }

    /**
     * The playhead's time within the pass. It is rounded less than other block times, so that the frame shows exactly
     * the keyed value.
     */
    double keyTime() {
        return property.isBytes()
                ? Math.max(Times.STEP, pass.timeOf(playhead.frame()))
                : Times.stored(pass.exactTimeOf(playhead.frame()));
    }

    /** A frame's time within the block. */
    double ownTime(int frame) {
        Container holder = item.container();
        return holder.isWarped()
                ? (holder.ownTime(playhead.exactTimeOf(frame)) - item.start()) / holder.scale()
                : pass.exactTimeOf(frame);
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

    AnimationSpec replaced(ActionSpec old, ActionSpec changed) {
        return timeline.animation().mapActions(action -> action.id() == old.id() ? changed : action);
    }

    /** Replaces an action with lanes, among which is the block that ends on the key. */
    Edit replacedWithLanes(ActionSpec old, List<ActionSpec> lanes, long block) {
        return new Edit.Done(replaced(old, ActionSpec.together(lanes)), List.of(block));
    }
}
