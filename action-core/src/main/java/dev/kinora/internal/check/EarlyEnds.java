package dev.kinora.internal.check;

import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.PlayTimes;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows which {@code StopAction} or {@code RemoveSelf} ends each action of one animation early, and when. */
final class EarlyEnds {
    /** The stops of one node with one tag, or with none. */
    private record Stops(String node, @Nullable Integer tag) {}

    private final NodeTree nodes;
    private final Map<Stops, NavigableMap<Double, ResolvedAction>> stops = new HashMap<>();
    private final Map<String, PlayInterval> removals = new HashMap<>();
    private final Map<ResolvedAction, Optional<PlayInterval>> ends = new HashMap<>();
    private final Map<ResolvedAction, Boolean> unstarted = new HashMap<>();

    EarlyEnds(NodeTree nodes, List<ResolvedAction> blocks) {
        this.nodes = nodes;
        List<ResolvedAction> removers = new ArrayList<>();
        for (ResolvedAction block : blocks) {
            if (block.is(Catalog.STOP_ACTION)) {
                // Two passes are followed, since a stop at the start of a loop ends what the pass before it started.
                PlayTimes.of(block, 0, 2)
                        .spans()
                        .forEach(span -> stops.computeIfAbsent(
                                        new Stops(block.node, tagOf(block.spec)), key -> new TreeMap<>())
                                .putIfAbsent(span.start(), block));
            } else if (block.is(Catalog.REMOVE_SELF)) {
                removers.add(block);
            }
        }
        for (ResolvedAction remover : removers) {
            double time = PlayTimes.firstStart(remover);
            if (Double.isFinite(time)
                    && stopOf(remover.top)
                            .filter(stop -> PlayInterval.before(stop.start(), time))
                            .isEmpty()) {
                removals.merge(remover.node, new PlayInterval(remover, time, time), EarlyEnds::earlier);
            }
        }
    }

    private static @Nullable Integer tagOf(Spec<?> spec) {
        return spec.has(Fields.TAG) ? spec.get(Fields.TAG) : null;
    }

    private static PlayInterval earlier(PlayInterval a, PlayInterval b) {
        return PlayInterval.before(b.start(), a.start()) ? b : a;
    }

    /** The first removal of a node or of one of its ancestors. */
    Optional<PlayInterval> removalOf(String id) {
        PlayInterval first = removals.get(id);
        for (int node = nodes.indexOf(id); node != NodeTree.NONE && !removals.isEmpty(); node = nodes.parentOf(node)) {
            PlayInterval removal = removals.get(nodes.get(node).id());
            if (removal != null) {
                first = first == null ? removal : earlier(first, removal);
            }
        }
        return Optional.ofNullable(first);
    }

    /** The first stop or removal that reaches an action which the manager holds. */
    Optional<PlayInterval> endOf(ResolvedAction top) {
        return ends.computeIfAbsent(
                top,
                run -> Stream.concat(stopOf(run).stream(), removalOf(run.node).stream())
                        .reduce(EarlyEnds::earlier));
    }

    private Optional<PlayInterval> stopOf(ResolvedAction top) {

        ResolvedAction starter = top.parent;
        double after = starter == null ? -1 : PlayTimes.firstStart(starter) + PlayInterval.TOLERANCE;
        return Stream.of(new Stops(top.node, null), new Stops(top.node, tagOf(top.tagHolder())))
                .map(stops::get)
                .filter(Objects::nonNull)
                .map(times -> times.higherEntry(after))
                .filter(Objects::nonNull)
                .map(stop -> new PlayInterval(stop.getValue(), stop.getKey(), stop.getKey()))
                .reduce(EarlyEnds::earlier);
    }

    /** The time from which a block plays no more, or infinity. It is negative for a block that is never started. */
    double timeOf(ResolvedAction block) {

        return isNeverRun(block.top)
                ? -1
                : endOf(block.top).map(PlayInterval::start).orElse(Double.POSITIVE_INFINITY);
    }

    private boolean isNeverRun(ResolvedAction top) {
        ResolvedAction starter = top.parent;
        Boolean never = unstarted.get(top);
        if (never == null) {
            never = starter != null && PlayInterval.before(timeOf(starter), PlayTimes.firstStart(starter));
            unstarted.put(top, never);
        }
        return never;
    }
}
