package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The rule that the engine runs {@code RepeatForever}, {@code Speed} and {@code Follow} only at a root. */
public final class RootRule {
    private RootRule() {}

    /** Whether an action needs a root, or has been given one by a {@code RunAction}. */
    public static boolean runsApart(Wrapped action) {
        return withoutStarter(action).action().needsRoot();
    }

    /** The action without the {@code RunAction} that only serves to start it late. One with a tag serves more. */
    public static Wrapped withoutStarter(Wrapped action) {
        List<ActionSpec> wrappers = action.wrappers();
        boolean started = !wrappers.isEmpty()
                && wrappers.get(0).is(Catalog.RUN_ACTION)
                && !wrappers.get(0).has(Fields.TAG);
        return started ? action.withWrappers(wrappers.subList(1, wrappers.size())) : action;
    }

    /** The action in a form that any container can hold. */
    public static ActionSpec nestable(ActionSpec action) {
        return action.needsRoot() ? ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, action) : action;
    }

    /** Gives a slot that needs a root a {@code RunAction}, unless it is its whole track, where it loses it. */
    public static void settle(DraftLane lane, DraftItem slot) {
        if (!runsApart(slot.action())) {
            return;
        }
        DraftContainer container = lane.container;
        boolean alone = !container.isGroup()
                && container.wrappers.isEmpty()
                && container.slots().size() == 1;
        if (alone && Times.same(slot.start, 0)) {
            container.lanes.forEach(each -> each.holdEnd = 0);
            slot.setAction(withoutStarter(slot.action()));
        } else {
            slot.setAction(Wrapped.peel(nestable(slot.action().action())));
        }
    }

    /** Settles what was a whole track that needed its root, now that other things may have joined it. */
    static void settleJoined(DraftContainer container) {
        for (DraftLane lane : container.lanes) {
            for (DraftItem slot : lane.slots) {
                if (slot.source != null
                        && slot.source.isWholeTrack()
                        && slot.action().action().needsRoot()) {
                    settle(lane, slot);
                }
            }
        }
    }

    /** Puts a slot, whose start is in stage time, on a track of its own. */
    public static void ownTrack(AnimationDraft draft, String node, DraftItem slot) {
        DraftLane lane = draft.addTrack(node);
        lane.add(slot);
        settle(lane, slot);
    }

    /** The timeline with each of those tracks that has wrappers made one group, which can then start late. */
    public static Timeline asGroups(Timeline timeline, Collection<Long> trackIds) {
        Set<Long> chosen = new HashSet<>(trackIds);
        GroupNames names = new GroupNames(timeline.animation());
        return timeline.next(timeline.animation()
                .mapTracks(track -> timeline.track(track.id())
                        .map(Container::wrapped)
                        .filter(wrapped -> chosen.contains(track.id())
                                && !wrapped.wrappers().isEmpty())
                        .map(wrapped -> track.with(
                                Fields.ACTION,
                                wrapped.withCore(names.labelled(wrapped.core())).action()))
                        .orElse(track)));
    }

    /** The ids, with a track's in place of its items' where all but its holds are among them and it has wrappers. */
    public static List<Long> withWholeTracks(Timeline timeline, Collection<Long> ids) {
        Set<Long> chosen = new LinkedHashSet<>(ids);
        for (Container track : timeline.tracks()) {
            List<Item> items = track.items().stream()
                    .filter(item -> item.kind() != Item.Kind.HOLD)
                    .toList();
            if (!track.wrapped().wrappers().isEmpty()
                    && !items.isEmpty()
                    && chosen.containsAll(AnimationDraft.ids(items))) {
                AnimationDraft.ids(track.items()).forEach(chosen::remove);
                chosen.add(track.id());
            }
        }
        return List.copyOf(chosen);
    }
}
