package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds where the order of nodes shows, for an engine that steps them in none. That takes two blocks that different
 * nodes run, that can share a tick, and of which one changes what the other reads or writes.
 */
final class NodeOrderTraps {
    /** How many pairs of blocks one animation has time for. */
    private static final int MOST_PAIRS = 200_000;

    /** What a node reports to the game: its events, or the values of one name. */
    private record Reports(String node, Optional<String> value) {}

    private final NodeTree nodes;
    private final EngineProfile engine;
    private final Vec2 stage;
    private final BusyTimes times;
    private final ProblemCollector collector;

    /** The blocks that write each thing, by the node that runs them. */
    private final Map<Object, Map<String, List<ResolvedAction>>> writers = new HashMap<>();

    private final Map<String, List<ResolvedAction>> leavesByRunner = new HashMap<>();
    private final Map<String, List<ResolvedAction>> removals = new HashMap<>();
    private final Set<List<Object>> reported = new HashSet<>();
    private int pairs;

    NodeOrderTraps(Document document, BusyTimes times, ProblemCollector collector) {
        this.nodes = document.nodes();
        this.engine = document.engine();
        this.stage = document.stage().size();
        this.times = times;
        this.collector = collector;
    }

    void check(List<ResolvedAction> blocks) {
        List<ResolvedAction> leaves = blocks.stream()
                .filter(block -> (block.children.isEmpty() || block.spec.isInstant()) && block.spec.isComplete())
                .toList();
        for (ResolvedAction leaf : leaves) {
            leavesByRunner
                    .computeIfAbsent(leaf.top.node, key -> new ArrayList<>())
                    .add(leaf);
            writtenBy(leaf)
                    .ifPresent(written -> writers.computeIfAbsent(written, key -> new LinkedHashMap<>())
                            .computeIfAbsent(leaf.top.node, key -> new ArrayList<>())
                            .add(leaf));
            if (leaf.is(Catalog.REMOVE_SELF)) {
                removals.computeIfAbsent(leaf.node, key -> new ArrayList<>()).add(leaf);
            }
        }
        for (ResolvedAction leaf : leaves) {
            checkWrite(leaf);
            checkRemovals(leaf);
            if (leaf.is(Catalog.FOLLOW)) {
                checkFollow(leaf);
            } else if (leaf.spec.writes(Property.OPACITY)) {
                checkProgressFade(leaf);
            } else if (leaf.spec.is(Trait.CONTROL) && !leaf.node.equals(leaf.top.node)) {
                checkControl(leaf);
            }
        }
    }

    private static Optional<Object> writtenBy(ResolvedAction leaf) {
        if (leaf.is(Catalog.CALL_FUNC)) {
            return Optional.of(new Reports(leaf.node, Optional.empty()));
        }
        if (leaf.is(Catalog.ACTION_FLOAT)) {
            return Optional.of(new Reports(leaf.node, Optional.of(leaf.spec.get(Fields.NAME))));
        }
        // Showing a picture sets the size.
        return leaf.written()
                .map(written ->
                        written.property() == Property.PICTURE ? new NodeProperty(leaf.node, Property.SIZE) : written);
    }

    /** The first block that writes something, is run by another node than {@code block} and passes a test. */
    private Optional<ResolvedAction> otherWriter(ResolvedAction block, Object written, Predicate<ResolvedAction> test) {
        for (Map.Entry<String, List<ResolvedAction>> run :
                writers.getOrDefault(written, Map.of()).entrySet()) {
            if (!run.getKey().equals(block.top.node)) {
                Optional<ResolvedAction> found = first(run.getValue(), test);
                if (found.isPresent() || pairs > MOST_PAIRS) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<ResolvedAction> first(List<ResolvedAction> blocks, Predicate<ResolvedAction> test) {
        for (int index = 0; index < blocks.size() && pairs++ <= MOST_PAIRS; index++) {
            if (test.test(blocks.get(index))) {
                return Optional.of(blocks.get(index));
            }
        }
        return Optional.empty();
    }

    private boolean meet(ResolvedAction a, ResolvedAction b) {
        return times.meet(times.of(a), times.of(b));
    }

    private void checkWrite(ResolvedAction leaf) {
        writtenBy(leaf)
                .flatMap(
                        written -> otherWriter(leaf, written, other -> leaf.isListedAfter(other) && clash(leaf, other)))
                .ifPresent(other -> report(Rule.ORDER_WRITES, leaf, other, leaf.node));
    }

    /** Moves add up in either order, but a To move takes its way from where the other has left the node. */
    private boolean clash(ResolvedAction a, ResolvedAction b) {
        return (addsUp(a) && addsUp(b))
                ? (a.aimsAtGoal() && startsDuring(a, b)) || (b.aimsAtGoal() && startsDuring(b, a))
                : meet(a, b);
    }

    private static boolean addsUp(ResolvedAction move) {
        return move.spec.is(Trait.STACKING) && !move.spec.has(Fields.POINTS);
    }

    /** Whether a block reads its start value in a tick in which another changes that. */
    private boolean startsDuring(ResolvedAction reader, ResolvedAction writer) {
        // On frame 0, what takes time and plays forwards has changed nothing yet.
        boolean stillAtFirst =
                writer.length() > 0 && writer.containers().stream().noneMatch(each -> each.is(Catalog.REVERSE_TIME));
        List<PlayInterval> starts = times.startsOf(reader).stream()
                .filter(start -> start.end() > 0 || !stillAtFirst)
                .toList();
        return times.meet(starts, times.of(writer));
    }

    private void checkFollow(ResolvedAction follow) {
        Quad bounds = follow.spec.get(Fields.BOUNDS);
        if (!bounds.equals(new Quad(0, 0, 0, 0)) && bounds.c() <= stage.x() && bounds.d() <= stage.y()) {
            // The stage covers the bounds, so nothing scrolls.
            return;
        }
        String target = follow.spec.get(Fields.TARGET);
        otherWriter(follow, new NodeProperty(target, Property.POSITION), move -> meet(follow, move))
                .ifPresent(move -> report(Rule.ORDER_FOLLOW, follow, move, target));
        // A Follow ends with its target.
        checkRemovals(follow, target);
    }

    /** A progress node gives its shown opacity when asked, by its own fade or by that of a child. */
    private void checkProgressFade(ResolvedAction fade) {
        int index = nodes.indexOf(fade.node);
        if (index == NodeTree.NONE) {
            return;
        }
        int parent = nodes.parentOf(index);
        boolean belowProgress =
                parent != NodeTree.NONE && nodes.get(parent).descriptor().keepsTintToItself();
        if (belowProgress || nodes.get(index).descriptor().keepsTintToItself()) {
            for (NodeSpec above : nodes.fadingAncestorsOf(index)) {
                otherWriter(
                                fade,
                                new NodeProperty(above.id(), Property.OPACITY),
                                other -> belowProgress
                                        ? meet(fade, other)
                                        : fade.length() > 0 && startsDuring(fade, other))
                        .ifPresent(other -> report(Rule.ORDER_WRITES, fade, other, fade.node));
            }
        }
    }

    private void checkRemovals(ResolvedAction leaf) {
        if (!leaf.is(Catalog.DELAY_TIME)) {
            checkRemovals(leaf, leaf.top.node);
        }
    }

    /** Checks the removals of a node and its ancestors, each of which ends a block. */
    private void checkRemovals(ResolvedAction leaf, String node) {
        if (removals.isEmpty()) {
            return;
        }
        checkRemovalsOf(node, leaf);
        int index = nodes.indexOf(node);
        if (index != NodeTree.NONE) {
            nodes.ancestorsOf(index)
                    .forEach(above -> checkRemovalsOf(nodes.get(above).id(), leaf));
        }
    }

    private void checkRemovalsOf(String node, ResolvedAction leaf) {
        first(
                        removals.getOrDefault(node, List.of()),
                        removal -> !removal.top.node.equals(leaf.top.node) && meet(removal, leaf))
                .ifPresent(removal -> report(Rule.ORDER_ENDS, removal, leaf, removal.node));
    }

    private void checkControl(ResolvedAction control) {
        if (control.is(Catalog.STOP_ACTION)) {
            first(
                            leavesByRunner.getOrDefault(control.node, List.of()),
                            leaf -> !leaf.is(Catalog.DELAY_TIME)
                                    && leaf.matchesTagOf(control.spec)
                                    && meet(control, leaf))
                    .ifPresent(leaf -> report(Rule.ORDER_ENDS, control, leaf, control.node));
        } else if (control.is(Catalog.RUN_ACTION) && !times.of(control).isEmpty()) {
            // Even a node that has no action yet may or may not be visited in the pass that gives it one.
            collector.add(Rule.ORDER_RUN, control, engine.title(), control.node, control.top.node);
        }
    }

    /** One warning serves all the blocks of the other node: one change mends them all. */
    private void report(Rule rule, ResolvedAction block, ResolvedAction other, String node) {
        if (reported.add(List.of(rule, block, other.top.node))) {
            collector.addPair(
                    rule,
                    block,
                    other,
                    engine.title(),
                    block.typeName(),
                    other.typeName(),
                    node,
                    block.top.node,
                    other.top.node);
        }
    }
}
