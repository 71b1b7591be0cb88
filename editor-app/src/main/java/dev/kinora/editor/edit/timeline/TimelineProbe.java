package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.EditProbe;
import dev.kinora.editor.playback.EditProbe.MotionChange;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.PropertyValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Plays a timeline for an edit of some of its items: to find their start values, and to check that the motion is kept.
 */
final class TimelineProbe {
    /** The steps that it takes to read, rewrite and build one action of an edited track. */
    static final int ACTION_STEPS = 40;

    /** The fraction of an edit's work that goes to finding start values when a comparison follows. */
    static final double BEFORE_COMPARING = 0.25;

    private final Timeline timeline;
    private final List<Item> items;
    private final Work work;
    private final EditProbe probe;
    private final long rewriteSteps;

    TimelineProbe(Timeline timeline, List<Item> items, Assets assets, Work work) {
        this.timeline = timeline;
        this.items = items;
        this.work = work;
        this.probe = new EditProbe(
                timeline.document(),
                assets,
                tracks -> Timeline.of(timeline.document(), timeline.animation().withTracks(tracks))
                        .length(),
                work);
        Set<Long> seen = new HashSet<>();
        rewriteSteps = ACTION_STEPS
                * items.stream()
                        .map(Item::track)
                        .filter(track -> seen.add(track.id()))
                        .mapToLong(track -> size(track.action()))
                        .sum();
        work.spend(rewriteSteps);
    }

    static long size(ActionSpec action) {
        return 1
                + action.played().children().stream()
                        .mapToLong(TimelineProbe::size)
                        .sum();
    }

    /**
     * Gives the value that a block's property has when the block first starts, for the items and all inside them. Only
     * the first call plays the timeline.
     *
     * @param share the fraction of the edit's work that this takes
     */
    Function<ActionSpec, PropertyValue> starts(double share) {
        return startValues(share).andThen(PropertyValue::of);
    }

    /** Same as {@link #starts}, for values of any type, that of the property's field. */
    Function<ActionSpec, Object> startValues(double share) {
        Map<Long, String> nodes = new HashMap<>();
        Consumer<Item> collect = item -> item.property().ifPresent(property -> nodes.put(item.id(), item.node()));
        Map<Long, Pose> poses = new HashMap<>();
        return block -> {
            if (nodes.isEmpty()) {
                items.forEach(collect.andThen(item -> item.inside().ifPresent(inside -> inside.forEachItem(collect))));
                poses.putAll(probe.posesAtStart(timeline.animation(), nodes, share));
            }
            Field<?> field = block.type().writes().orElseThrow().field();
            Pose pose = poses.get(block.id());
            return pose == null ? field.fallback() : pose.get(0, field);
        };
    }

    /**
     * The edit if it keeps the motion, and else a refusal that says where it does not.
     *
     * @param refusal takes the node, the time in seconds and then the arguments
     */
    Edit ifSameMotion(Edit edit, String refusal, String... arguments) {
        if (!(edit instanceof Edit.Done done)) {
            return edit;
        }
        work.spend(rewriteSteps);
        MotionChange change =
                probe.firstChange(timeline.animation(), done.animation()).orElse(null);
        if (change == null) {
            return edit;
        }
        String seconds = String.format(Locale.ROOT, "%.2f", change.frame() / timeline.fps());
        Stream<String> details = Stream.concat(Stream.of(change.node(), seconds), Stream.of(arguments));
        return Edit.Refused.because(change.inEvents() ? "changes-event" : refusal, details.toArray());
    }
}
