package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** An animation while one edit changes it. Only the tracks that the edit opens are written again. */
public final class AnimationDraft {
    public final Timeline timeline;
    public final GroupNames names;

    private final Work work;
    private final List<Track> tracks;
    private final Map<Long, DraftContainer> opened = new HashMap<>();
    private final Map<Lane, DraftLane> lanes = new HashMap<>();
    private final Map<Long, DraftItem> items = new HashMap<>();

    public AnimationDraft(Timeline timeline) {
        this(timeline, Work.unlimited());
    }

    /** A draft of many blocks or tracks, which stops between two of them once the work is cancelled. */
    public AnimationDraft(Timeline timeline, Work work) {
        this.work = work;
        this.timeline = timeline;
        this.names = new GroupNames(timeline.animation());
        this.tracks = new ArrayList<>(timeline.animation().tracks());
    }

    public DraftContainer container(Container read) {
        work.stopIfCancelled();
        DraftContainer known = opened.get(read.id());
        if (known != null) {
            return known;
        }
        DraftContainer container =
                read.group().map(group -> item(group).open(read)).orElseGet(() -> new DraftContainer(read));
        opened.put(read.id(), container);
        for (Lane lane : read.lanes()) {
            lanes.put(lane, container.lanes.get(lane.index()));
        }
        container.items().forEach(draftItem -> items.put(draftItem.id(), draftItem));
        return container;
    }

    public DraftLane lane(Lane read) {
        container(read.container());
        return Objects.requireNonNull(lanes.get(read));
    }

    /** The draft of an item other than a hold. */
    public DraftItem item(Item item) {
        container(item.container());
        return Objects.requireNonNull(items.get(item.id()));
    }

    /** Starts a track after the node's others, and returns its one lane. */
    DraftLane addTrack(String node) {
        work.stopIfCancelled();
        Track track = Track.of(Values.NONE.with(Fields.TARGET, node));
        int at = tracks.size();
        while (at > 0 && !tracks.get(at - 1).target().equals(node)) {
            at--;
        }
        tracks.add(at == 0 ? tracks.size() : at, track);
        DraftContainer container = new DraftContainer(null);
        opened.put(track.id(), container);
        return container.addLane(0);
    }

    /** A node's tracks that a new block may join: those that neither loop, nor have any other wrapper, nor are kept for sounds. */
    List<DraftContainer> plainTracks(String node) {
        List<DraftContainer> plain = new ArrayList<>();
        for (Track track : tracks) {
            if (track.target().equals(node)
                    && timeline.track(track.id())
                            .filter(Container::holdsOnlySounds)
                            .isEmpty()) {
                DraftContainer container = timeline.track(track.id())
                        .map(this::container)
                        .orElseGet(() -> Objects.requireNonNull(opened.get(track.id())));
                if (container.wrappers.isEmpty()
                        && container.items().stream().noneMatch(draftItem -> RootRule.runsApart(draftItem.action()))) {
                    plain.add(container);
                }
            }
        }
        return plain;
    }

    /** Moves the loop and speed of a track's only item to the track, so that they also cover items added beside it. */
    public void openLoop(Container read) {
        DraftContainer container = container(read);
        if (container.isLoneItem() && container.items().get(0).start <= 0) {
            DraftItem only = container.items().get(0);
            container.wrappers = only.action().outer(ActionSpec::needsRoot);
            only.setAction(only.action().inner(ActionSpec::needsRoot));
        }
    }

    /** Replaces an item's action with several that follow each other in its lane. */
    public void divide(Item item, List<ActionSpec> parts) {
        List<DraftItem> inLane = lane(item.lane()).items;
        int at = inLane.indexOf(item(item));
        inLane.get(at).setAction(Wrapped.peel(parts.get(0)));
        for (int i = 1; i < parts.size(); i++) {
            inLane.add(
                    at + i, new DraftItem(parts.get(i), inLane.get(at + i - 1).end()));
        }
    }

    /** The finished edit. Where it gave a parameter's field another value, that value becomes the parameter's. */
    public Edit.Done done(Collection<Long> selection) {
        List<Track> written = new ArrayList<>();
        for (Track track : tracks) {
            DraftContainer container = opened.get(track.id());
            if (container == null) {
                written.add(track);
            } else {
                work.stopIfCancelled();
                RootRule.settleJoined(container);
                container
                        .writeCore(names)
                        .map(core -> new Wrapped(container.wrappers, core).action())
                        .ifPresent(action -> written.add(withAction(track, action)));
            }
        }
        AnimationSpec read = timeline.animation();
        AnimationSpec edited = DraftContainer.areSame(written, read.tracks())
                ? read
                : ParameterEdits.keepingBindings(read, read.withTracks(written));
        return new Edit.Done(edited, List.copyOf(selection));
    }

    /** A faulty track that has no action stays so. */
    @SuppressWarnings("ReferenceEquality")
    private static Track withAction(Track track, ActionSpec action) {
        return action == track.action() ? track : track.with(Fields.ACTION, action);
    }

    public static List<Long> ids(Collection<Item> items) {
        return items.stream().map(Item::id).toList();
    }

    /** Items by their lanes, both in the order given. Holds are left out. */
    public static Map<Lane, List<Item>> byLane(Collection<Item> items) {
        return items.stream()
                .filter(item -> !item.isHold())
                .collect(Collectors.groupingBy(Item::lane, LinkedHashMap::new, Collectors.toList()));
    }
}
