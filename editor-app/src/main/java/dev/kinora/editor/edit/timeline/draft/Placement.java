package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Reversal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Finds a lane for a run: items that belong together, in order of time. Their starts are in stage time until they are
 * placed.
 */
public final class Placement {
    private Placement() {}

    /** Puts a run at any destination that does not depend on where it came from. */
    public static Optional<Edit.Refused> put(AnimationDraft draft, Destination destination, List<DraftItem> run) {
        Timeline timeline = draft.timeline;
        if (destination instanceof Destination.OnNode on) {
            onNode(draft, on.node(), run);
            return kindRefusal(timeline, on.node(), run);
        }
        Optional<Item> neighbour =
                destination instanceof Destination.Beside beside ? timeline.item(beside.item()) : Optional.empty();
        Optional<Container> found = destination instanceof Destination.InLane in
                ? timeline.container(in.container())
                : neighbour.map(Item::container);
        if (found.isEmpty()) {
            return Optional.of(Edit.Refused.because("no-place"));
        }
        Container read = found.get();
        if (run.stream().anyMatch(draftItem -> read.isWithin(draftItem.id()))) {
            return Optional.of(Edit.Refused.because("into-itself"));
        }
        List<DraftItem> rest = setApart(draft, read.node(), run);
        if (!rest.isEmpty()) {
            draft.openLoop(read);
            if (destination instanceof Destination.Beside beside) {
                beside(draft, neighbour.orElseThrow(), beside.after(), rest);
            } else if (destination instanceof Destination.InLane in) {
                DraftContainer container = draft.container(read);
                boolean exists = in.lane() < read.lanes().size();
                inLane(
                        exists ? draft.lane(read.lanes().get(in.lane())) : container.addLane(container.lanes.size()),
                        rest);
            }
        }
        return kindRefusal(timeline, read.node(), run);
    }

    /** Gives each item that needs a root a track of its own, and returns the others. */
    private static List<DraftItem> setApart(AnimationDraft draft, String node, List<DraftItem> run) {
        List<DraftItem> rest = new ArrayList<>();
        for (DraftItem draftItem : run) {
            if (RootRule.runsApart(draftItem.action())) {
                RootRule.ownTrack(draft, node, draftItem);
            } else {
                rest.add(draftItem);
            }
        }
        return rest;
    }

    /** Puts a run in a lane, or in a new one right below if it would overlap. */
    public static void inLane(DraftLane wanted, List<DraftItem> run) {
        double early = Math.min(0, wanted.container.toLocal(run.get(0).start));
        run.forEach(draftItem -> draftItem.start = wanted.container.toLocal(draftItem.start) - early);
        DraftLane lane = fits(wanted, run) ? wanted : wanted.container.addLaneBelow(wanted);
        // An action that needs a root gets a RunAction if it starts late, and none if it starts at 0.
        addAll(lane, run);
        run.forEach(draftItem -> RootRule.settle(lane, draftItem));
    }

    public static void addAll(DraftLane lane, List<DraftItem> run) {
        for (int i = 0; i < run.size(); i++) {
            if (i > 0
                    && Times.same(run.get(i - 1).end(), run.get(i).start)
                    && run.get(i).length() == 0) {
                lane.items.add(lane.items.indexOf(run.get(i - 1)) + 1, run.get(i));
            } else {
                lane.add(run.get(i));
            }
        }
    }

    /** Whether the lane has room for every item of a run, found without trying each against each. */
    public static boolean fits(DraftLane lane, List<DraftItem> run) {
        NavigableMap<Double, Double> latestEndByStart = new TreeMap<>();
        lane.items.forEach(draftItem -> latestEndByStart.merge(draftItem.start, draftItem.end(), Math::max));
        double latest = Double.NEGATIVE_INFINITY;
        for (Map.Entry<Double, Double> entry : latestEndByStart.entrySet()) {
            latest = Math.max(latest, entry.getValue());
            entry.setValue(latest);
        }
        return run.stream().allMatch(draftItem -> {
            Map.Entry<Double, Double> begun = latestEndByStart.floorEntry(draftItem.end() - Times.TOLERANCE);
            return begun == null || !Times.before(draftItem.start, begun.getValue());
        });
    }

    private static void beside(AnimationDraft draft, Item neighbour, boolean after, List<DraftItem> run) {
        DraftLane lane = draft.lane(neighbour.lane());
        boolean hold = neighbour.isHold();
        int at = hold ? lane.items.size() : lane.items.indexOf(draft.item(neighbour)) + (after ? 1 : 0);
        double free = at == 0 ? 0 : lane.items.get(at - 1).end();
        double first = run.get(0).start;
        double length = run.get(run.size() - 1).end() - first;
        double start =
                hold ? (after ? lane.end() : free) : after ? free : Math.max(free, neighbour.localStart() - length);
        run.forEach(draftItem -> draftItem.start += start - first);
        lane.items.addAll(at, run);
    }

    /** Puts a run where new blocks go: with their property if there is room, and never in a track that loops. */
    private static void onNode(AnimationDraft draft, String node, List<DraftItem> all) {
        List<DraftItem> run = setApart(draft, node, all);
        if (run.isEmpty()) {
            return;
        }
        List<DraftContainer> tracks = draft.plainTracks(node);
        if (tracks.isEmpty()) {
            addAll(draft.addTrack(node), run);
            return;
        }
        DraftContainer last = tracks.get(tracks.size() - 1);
        List<DraftLane> lanes =
                tracks.stream().flatMap(track -> track.lanes.stream()).toList();
        Optional<DraftLane> free =
                candidates(lanes, run).stream().filter(lane -> fits(lane, run)).findFirst();
        addAll(free.orElseGet(() -> last.addLane(last.lanes.size())), run);
    }

    private static List<DraftLane> candidates(List<DraftLane> lanes, List<DraftItem> run) {
        if (run.stream().anyMatch(draftItem -> draftItem.action().core().is(Catalog.REMOVE_SELF))) {
            return lanes.subList(Math.max(0, lanes.size() - 1), lanes.size());
        }
        Optional<ActionSpec> block = run.stream()
                .map(draftItem -> draftItem.action().core())
                .filter(core -> !core.isInstant() || core.is(Catalog.PLACE))
                .findFirst();
        if (block.isEmpty()) {
            return lanes;
        }
        // The lowest writer of a property wins, so the lowest lane comes first.
        Optional<Property> property = block.get().type().writes();
        return Reversal.backwards(lanes).stream()
                .filter(lane -> property.filter(lane::writes).isPresent())
                .toList();
    }

    /** Why the node cannot run these actions, if it cannot. What already was on that node is left to the checker. */
    private static Optional<Edit.Refused> kindRefusal(Timeline timeline, String node, List<DraftItem> run) {
        return run.stream()
                .filter(draftItem -> draftItem.source == null
                        || !draftItem.source.container().node().equals(node))
                .map(draftItem -> draftItem.action().action())
                .flatMap(action -> kindRefusal(timeline.document(), node, action).stream())
                .findFirst();
    }

    public static Optional<Edit.Refused> kindRefusal(Document document, String node, ActionSpec action) {
        for (ResolvedAction each : ResolvedAction.allOf(AnimationSpec.of("", List.of(Track.of(node, action))))) {
            ActionType.Needs needs = each.spec.type().needs();
            Optional<NodeSpec> target = document.nodes().find(each.node);
            if (target.isPresent() && !target.get().descriptor().meets(needs)) {
                String key = switch (needs) {
                    case SPRITE -> "needs-sprite";
                    case LABEL -> "needs-label";
                    case PROGRESS -> "needs-progress";
                    case PARTICLES -> "needs-particles";
                    case ANY_NODE -> throw new IllegalStateException("every node is a node");
                };
                return Optional.of(Edit.Refused.because(key, each.typeName(), each.node));
            }
        }
        return Optional.empty();
    }
}
