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

    /** The action without the {@code RunAction} that only serves to start it late. One with a tag is kept. */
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

    /** Wraps an item that needs a root in a {@code RunAction}, or unwraps it if the item is its whole track. */
    public static void settle(DraftLane lane, DraftItem draftItem) {
        if (!runsApart(draftItem.action())) {
            return;
        }
        if (lane.container.isLoneItem() && Times.same(draftItem.start, 0)) {
            lane.container.lanes.forEach(each -> each.holdEnd = 0);
            draftItem.setAction(withoutStarter(draftItem.action()));
        } else {
            draftItem.setAction(Wrapped.peel(nestable(draftItem.action().action())));
        }
    }

    /** Calls {@link #settle} for an item that was a whole track, since others may have joined it. */
    static void settleJoined(DraftContainer container) {
        for (DraftLane lane : container.lanes) {
            for (DraftItem draftItem : lane.items) {
                if (draftItem.source != null
                        && draftItem.source.isWholeTrack()
                        && draftItem.action().action().needsRoot()) {
                    settle(lane, draftItem);
                }
            }
        }
    }

    /** Puts an item, whose start is in stage time, on a track of its own. */
    public static void ownTrack(AnimationDraft draft, String node, DraftItem draftItem) {
        DraftLane lane = draft.addTrack(node);
        lane.add(draftItem);
        settle(lane, draftItem);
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

    /** The ids, with a wrapped track's id replacing those of its items when all of them, holds aside, are included. */
    public static List<Long> withWholeTracks(Timeline timeline, Collection<Long> ids) {
        Set<Long> chosen = new LinkedHashSet<>(ids);
        for (Container track : timeline.tracks()) {
            List<Item> items = Item.withoutHolds(track.items());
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
