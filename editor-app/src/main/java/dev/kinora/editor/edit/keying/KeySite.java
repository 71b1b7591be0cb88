package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.EditProbe;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A value that is to be keyed inside an item, with what is known of that place. */
final class KeySite {
    final PlayheadContext moment;
    final Timeline timeline;
    final Item item;
    final EvenPass pass;
    final PoseValue<?> value;
    final Property property;
    final boolean ripple;
    final PropertyValue wanted;
    final PropertyValue shown;
    final PropertyValue touched;

    KeySite(PlayheadContext moment, Timeline timeline, Item item, EvenPass pass, PoseValue<?> value, boolean ripple) {
        this.moment = moment;
        this.timeline = timeline;
        this.item = item;
        this.pass = pass;
        this.value = value;
        this.ripple = ripple && item.core().type().isRelative();
        property = item.property().orElseThrow();
        wanted = PropertyValue.of(value.value());
        shown = shownOn(moment.frame());
        touched = wanted.differsFrom(shown);
    }

    PropertyValue shownOn(int frame) {
        return PropertyValue.of(value.shownIn(moment.pose(frame)));
    }

    /** The playhead's time within the pass. It is finer than that of other blocks, so that the frame shows the very value. */
    double keyTime() {
        return property.isBytes()
                ? Math.max(Times.STEP, pass.timeOf(moment.frame(), moment.fps()))
                : Times.stored(pass.exactTimeOf(moment.frame(), moment.fps()));
    }

    /** A frame's time within the block. */
    double ownTime(int frame) {
        Container holder = item.container();
        return holder.isWarped()
                ? (holder.ownTime(moment.exactTimeOf(frame)) - item.start()) / holder.scale()
                : pass.exactTimeOf(frame, moment.fps());
    }

    List<Item> writersInPass() {
        Set<Long> inside = new HashSet<>();
        pass.action().forEach(action -> inside.add(action.id()));
        return timeline.writers(item.node(), property).stream()
                .filter(writer -> inside.contains(writer.id()))
                .toList();
    }

    /** Whether this is a To that other moves shift, which its later part would undo. */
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
        Pose pose = new EditProbe(moment.document(), moment.assets(), tracks -> timeline.length(), Work.unlimited())
                .posesAtStart(animation, Map.of(action.id(), item.node()), 1)
                .get(action.id());
        return PropertyValue.of(value.shownIn(Objects.requireNonNull(pose)));
    }

    ActionSpec lane(List<ActionSpec> blocks, String runsOn) {
        return runsOn.equals(item.node())
                ? sequence(blocks)
                : ActionSpec.of(Catalog.TARGETED_ACTION)
                        .with(Fields.TARGET, item.node())
                        .with(Fields.ACTION, sequence(blocks));
    }

    static ActionSpec sequence(List<ActionSpec> blocks) {
        return blocks.size() == 1
                ? blocks.get(0)
                : ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, blocks);
    }

    AnimationSpec swapped(ActionSpec old, List<ActionSpec> lanes) {
        ActionSpec together =
                lanes.size() == 1 ? lanes.get(0) : ActionSpec.of(Catalog.SPAWN).with(Fields.ACTIONS, lanes);
        return timeline.animation().mapActions(action -> action.id() == old.id() ? together : action);
    }
}
