package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.DraftItem;
import dev.kinora.editor.edit.timeline.draft.DraftLane;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.draft.Placement;
import dev.kinora.editor.edit.timeline.draft.RootRule;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.NodeTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Changes when and where items run. Markers that touch a block's end travel with it. Times are in stage seconds. */
public final class Moving {
    /** The steps that it takes to copy an action and place it. */
    private static final long COPY_STEPS = 200;

    /**
     * One drag.
     *
     * @param items what is dragged; a track's id stands for the whole track, loop and all
     * @param grabbed the item under the pointer, whose lane is the one that goes to the destination
     * @param ripple whether all that starts at or after the old end shifts too
     */
    public record Move(
            Collection<Long> items, long grabbed, double by, Destination destination, boolean ripple, boolean copy) {}

    private Moving() {}

    public static Edit setStart(Timeline timeline, long id, double start, boolean ripple) {
        return timeline.item(id)
                .map(item -> shift(timeline, List.of(id), start - item.start(), ripple))
                .orElseGet(Edit.Refused::nothingSelected);
    }

    /** Moves items in time only, and never before the start of what holds them. */
    public static Edit shift(Timeline timeline, Collection<Long> ids, double by, boolean ripple) {
        return move(timeline, new Move(ids, 0, by, new Destination.OwnLane(), ripple, false));
    }

    /** Moves items by whole frames, so that the first of them starts on one. */
    public static Edit nudge(Timeline timeline, Collection<Long> ids, int frames, boolean ripple) {
        double first =
                timeline.outermost(ids).stream().mapToDouble(Item::start).min().orElse(0);
        int frame = Times.nearestFrame(first, timeline.fps()) + frames;
        DoubleStream neighbours = timeline.outermost(ids).stream()
                .filter(item -> item.span().pass() > 0)
                .map(Item::lane)
                .distinct()
                .flatMap(lane -> lane.items().stream())
                .filter(item -> !ids.contains(item.id()))
                .mapToDouble(Item::end);
        FrameClock clock = timeline.clockFor(ids);
        return shift(timeline, ids, clock.startAfter(clock.timeOf(frame), neighbours) - first, ripple);
    }

    /** Copies items to right after the last of them. */
    public static Edit duplicate(Timeline timeline, Collection<Long> ids, Work work) {
        List<Item> items = timeline.outermost(ids);
        items.forEach(item ->
                work.spend(COPY_STEPS * TimelineProbe.size(item.wrapped().action())));
        double length = items.stream().mapToDouble(Item::end).max().orElse(0)
                - items.stream().mapToDouble(Item::start).min().orElse(0);
        return move(timeline, new Move(ids, 0, length, new Destination.OwnLane(), false, true), work);
    }

    /** Moves the items of the n-th node that has any, in tree order from 0, by n steps. */
    public static Edit stagger(Timeline timeline, Collection<Long> ids, double step) {
        return stagger(timeline, ids, step, node -> node);
    }

    /** Staggers the nodes that {@code leader} names, and moves the items of each other node with its leader's. */
    static Edit stagger(Timeline timeline, Collection<Long> ids, double step, UnaryOperator<String> leader) {
        NodeTree nodes = timeline.document().nodes();
        List<String> order = timeline.outermost(ids).stream()
                .map(item -> leader.apply(item.track().target()))
                .distinct()
                .sorted(Comparator.comparingInt(nodes::indexOf))
                .toList();
        if (order.size() < 2) {
            return Edit.Refused.because("stagger-needs-nodes");
        }
        List<Long> chosen = RootRule.withWholeTracks(timeline, ids).stream()
                .filter(id -> timeline.track(id)
                        .filter(track -> leader.apply(track.track().target()).equals(order.get(0)))
                        .isEmpty())
                .toList();
        Timeline grouped = RootRule.asGroups(timeline, chosen);
        AnimationDraft draft = new AnimationDraft(grouped);
        Map<String, List<Item>> byNode = grouped.outermost(chosen).stream()
                .collect(Collectors.groupingBy(item -> leader.apply(item.track().target())));
        for (int n = 1; n < order.size(); n++) {
            Move move = new Move(chosen, 0, step * n, new Destination.OwnLane(), false, false);
            apply(draft, byNode.getOrDefault(order.get(n), List.of()), move, new ArrayList<>());
        }
        return draft.done(ids);
    }

    public static Edit move(Timeline timeline, Move move) {
        return move(timeline, move, Work.unlimited());
    }

    private static Edit move(Timeline timeline, Move move, Work work) {
        boolean inPlace = move.destination() instanceof Destination.OwnLane;
        if (inPlace && !move.copy() && Times.same(move.by(), 0)) {
            return new Edit.Done(timeline.animation(), List.copyOf(move.items()));
        }
        Timeline grouped = RootRule.asGroups(timeline, move.items());
        List<Item> items = grouped.outermost(move.items());
        if (AnimationDraft.byLane(items).isEmpty()) {
            return items.isEmpty() ? Edit.Refused.nothingSelected() : Edit.Refused.because("hold-stays");
        }
        AnimationDraft draft = new AnimationDraft(grouped, work);
        List<Long> selection = new ArrayList<>();
        Optional<Edit.Refused> refusal = apply(draft, items, move, selection);
        return refusal.isPresent() ? refusal.get() : draft.done(selection);
    }

    private static Optional<Edit.Refused> apply(
            AnimationDraft draft, List<Item> items, Move move, List<Long> selection) {
        Optional<Item> grabbed = draft.timeline.item(move.grabbed());
        Set<Item> chosen = new HashSet<>(items);
        double by = move.by();
        for (Item item : items) {
            double earliest = goesToDestination(item.lane(), grabbed, move)
                    ? 0
                    : item.container().span().start();
            by = Math.max(by, earliest - item.start());
        }
        Map<Lane, List<DraftItem>> runs = new LinkedHashMap<>();
        for (Lane lane : AnimationDraft.byLane(items).keySet()) {
            runs.put(lane, lift(draft.lane(lane), chosen, move.copy(), selection));
        }
        if (move.destination() instanceof Destination.Beside beside
                && !move.copy()
                && runs.values().stream()
                        .flatMap(List::stream)
                        .anyMatch(draftItem -> draftItem.id() == beside.item())) {
            return Optional.of(Edit.Refused.because("into-itself"));
        }
        shiftTheRest(draft, items, by, move);
        for (Map.Entry<Lane, List<DraftItem>> entry : runs.entrySet()) {
            Lane from = entry.getKey();
            List<DraftItem> run = entry.getValue();
            for (DraftItem draftItem : run) {
                draftItem.start = from.container().toStage(draftItem.start) + by;
            }
            Optional<Edit.Refused> refusal = Optional.empty();
            if (goesToDestination(from, grabbed, move)) {
                boolean own = grabbed.orElseThrow().lane().equals(from);
                refusal = Placement.put(
                        draft, own ? move.destination() : withoutCaret(draft.timeline, move.destination()), run);
            } else if (move.copy()) {
                refusal = Placement.put(
                        draft, new Destination.InLane(from.container().id(), from.index()), run);
            } else {
                Placement.inLane(draft.lane(from), run);
            }
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }

    /**
     * Whether a lane's items go to the destination. Those of the grabbed lane do, and those of the other lanes too if
     * it leaves their container.
     */
    private static boolean goesToDestination(Lane lane, Optional<Item> grabbed, Move move) {
        if (grabbed.isEmpty() || move.destination() instanceof Destination.OwnLane) {
            return false;
        }
        Item item = grabbed.get();
        if (move.destination() instanceof Destination.InLane in
                && in.container() == item.container().id()) {
            return item.lane().equals(lane) && in.lane() != lane.index();
        }
        if (move.destination() instanceof Destination.Beside beside
                && item.container().items().stream().anyMatch(other -> other.id() == beside.item())) {
            return item.lane().equals(lane);
        }
        return move.destination() instanceof Destination.OnNode
                ? lane.container().track().target().equals(item.track().target())
                : lane.container().equals(item.container());
    }

    private static Destination withoutCaret(Timeline timeline, Destination destination) {
        Optional<Container> holder = destination instanceof Destination.Beside beside
                ? timeline.item(beside.item()).map(Item::container)
                : Optional.empty();
        return holder.<Destination>map(
                        in -> new Destination.InLane(in.id(), in.lanes().size()))
                .orElse(destination);
    }

    /** Takes the chosen items out of a lane with the markers that follow them, or makes copies of the chosen. */
    private static List<DraftItem> lift(DraftLane lane, Set<Item> chosen, boolean copy, List<Long> selection) {
        List<DraftItem> run = new ArrayList<>();
        boolean attached = false;
        for (int i = 0; i < lane.items.size(); i++) {
            DraftItem draftItem = lane.items.get(i);
            boolean own = draftItem.source != null && chosen.contains(draftItem.source);
            attached = (own && !draftItem.isMarker()) || (attached && lane.followsItsBlock(i));
            if (own || (attached && !copy)) {
                run.add(copy ? new DraftItem(draftItem.action().action().withFreshIds(), draftItem.start) : draftItem);
            }
            if (own) {
                selection.add(run.get(run.size() - 1).id());
            }
        }
        if (!copy) {
            run.forEach(lane::vacate);
        }
        return run;
    }

    /** With ripple, shifts the later items. Without it, shifts the holds that are being dragged. */
    private static void shiftTheRest(AnimationDraft draft, List<Item> items, double by, Move move) {
        if (move.ripple()) {
            Map<Container, Double> ends = new HashMap<>();
            items.forEach(item -> ends.merge(item.container(), item.localEnd(), Math::min));
            ends.forEach((container, end) -> draft.container(container).ripple(end, by / container.scale(), List.of()));
        } else if (!move.copy()) {
            items.stream()
                    .filter(Item::isHold)
                    .forEach(hold -> draft.lane(hold.lane()).holdEnd +=
                            by / hold.container().scale());
        }
    }
}
