package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.Placement;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds a new action, which is selected afterwards. Times are in stage seconds. */
public final class Insertion {
    private Insertion() {}

    /** Adds a block or a recorded value to a node: in the lane that has its property if there is room, else in a new last one. */
    public static Edit at(Timeline timeline, String node, ActionSpec action, double time) {
        return drop(timeline, new Destination.OnNode(node), action, time);
    }

    /**
     * Adds an action that the user picked by name: right after a selected item of the node that ends at the playhead,
     * else as {@link #at}.
     */
    public static Edit atPlayhead(
            Timeline timeline, String node, ActionSpec action, int frame, Collection<Long> selection) {
        boolean removes = Wrapped.peel(action).core().is(Catalog.REMOVE_SELF);
        Optional<Item> before = timeline.outermost(selection).stream()
                .filter(item -> item.container().node().equals(node) && !RootRule.runsApart(item.wrapped()))
                .filter(item -> Times.frameReaching(item.end(), timeline.fps()) == frame)
                .reduce((first, second) -> second);
        double time = before.map(Item::end)
                .orElseGet(() -> action.duration() > 0
                        ? timeline.startOn(frame, node::equals)
                        : timeline.clockOn(node).timeOf(frame));
        return before.filter(item -> !removes || isInLastLane(item))
                .map(item -> drop(timeline, new Destination.Beside(item.id(), true), action, time))
                .orElseGet(() -> at(timeline, node, action, time));
    }

    private static boolean isInLastLane(Item item) {
        return item.lane().index() == item.container().lanes().size() - 1
                && item.container().group().map(Insertion::isInLastLane).orElse(true);
    }

    /** Adds whole tracks that are to start at a time, each keeping its own shape and tag. */
    public static Edit tracks(Timeline timeline, List<Track> tracks, double time) {
        List<Track> added = tracks.stream().map(track -> delayed(track, time)).toList();
        Timeline after = timeline.next(timeline.animation()
                .withTracks(Stream.concat(timeline.animation().tracks().stream(), added.stream())
                        .toList()));
        List<Long> selection = new ArrayList<>();
        for (Track track : added) {
            Optional<Edit.Refused> refusal = Placement.kindRefusal(timeline.document(), track.target(), track.action());
            if (refusal.isPresent()) {
                return refusal.get();
            }
            after.track(track.id()).ifPresent(read -> selection.addAll(AnimationDraft.ids(read.items())));
        }
        return new Edit.Done(after.animation(), selection);
    }

    private static Track delayed(Track track, double time) {
        if (Times.same(time, 0)) {
            return track;
        }
        ActionSpec action = RootRule.nestable(track.action());
        boolean startedApart = track.action().needsRoot();
        List<ActionSpec> steps = new ArrayList<>();
        steps.add(ActionSpec.delay((float) time));
        if (startedApart && track.has(Fields.TAG)) {
            steps.add(action.with(Fields.TAG, track.get(Fields.TAG)));
        } else {
            steps.addAll(action.is(Catalog.SEQUENCE) ? action.children() : List.of(action));
        }
        return track.with(Fields.ACTION, ActionSpec.sequence(steps));
    }

    /** Adds an action where it was dropped. */
    public static Edit drop(Timeline timeline, Destination destination, ActionSpec action, double time) {
        AnimationDraft draft = new AnimationDraft(timeline);
        DraftItem draftItem = new DraftItem(action, Math.max(0, time));
        Optional<Edit.Refused> refusal = Placement.put(draft, destination, List.of(draftItem));
        return refusal.isPresent() ? refusal.get() : draft.done(List.of(draftItem.id()));
    }
}
