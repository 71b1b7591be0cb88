package dev.kinora.editor.edit.graph;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.keying.BlockEnds;
import dev.kinora.editor.edit.keying.PlayheadContext;
import dev.kinora.editor.edit.keying.PoseEdits;
import dev.kinora.editor.edit.keying.PoseValue;
import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Moves keys in value and in time by editing their blocks. Each call starts from the timeline that the keys were read from. */
public final class KeyMove {
    private final Timeline base;
    private final PlayheadContext atStart;

    public KeyMove(Timeline base, AnimationFrames frames, Assets assets) {
        this.base = base;
        atStart = new PlayheadContext(base, frames, 0, assets);
    }

    /**
     * Changes each key's value by its own amount, and the times of all by {@code seconds}. A key stops a frame short of
     * its neighbours. With {@code ripple}, which is for a single key, later times and poses move along.
     */
    public Edit by(Map<GraphKey, PropertyValue> changes, double seconds, boolean ripple) {
        boolean ripples = ripple && changes.size() == 1;
        Map<GraphKey, PropertyValue> changed = new LinkedHashMap<>(changes);
        changed.entrySet()
                .removeIf(change -> change.getValue().largest() == 0
                        || change.getKey().valueLock().isPresent());
        Timeline timeline = withStartValues(changed, ripples);
        Set<Long> owners = new HashSet<>();
        for (Map.Entry<GraphKey, PropertyValue> change : changed.entrySet()) {
            GraphSegment owner = change.getKey().owner().orElse(null);
            if (owner != null && owners.add(owner.id())) {
                timeline = BlockEnds.move(
                        timeline, owner.id(), owner.to(), owner.to().plus(change.getValue()), ripples);
            } else if (change.getKey().isStatedStart()) {
                ActionSpec block = timeline.item(change.getKey().segment().id())
                        .orElseThrow()
                        .core();
                ActionSpec started =
                        change.getKey().value().plus(change.getValue()).into(block, Fields.FROM);
                timeline = timeline.next(ParameterEdits.replacing(timeline.animation(), List.of(started)));
            }
        }
        Edit edit = new Edit.Done(timeline.animation(), List.of());
        // The keys in front go first, to make room for the others.
        List<GraphKey> inOrder = changes.keySet().stream()
                .filter(key -> seconds != 0)
                .sorted(Comparator.comparingDouble(key -> -Math.signum(seconds) * key.time()))
                .toList();
        for (GraphKey key : inOrder) {
            edit = edit.then(timeline, (now, selection) -> retimed(now, key, key.time() + seconds, ripples));
        }
        return edit;
    }

    /** A value that no block leaves is the node's own. It gets a start value at time 0, as Record would give it. */
    private Timeline withStartValues(Map<GraphKey, PropertyValue> changes, boolean ripple) {
        List<PoseValue<?>> values = new ArrayList<>();
        changes.forEach((key, change) -> {
            if (key.owner().isEmpty() && !key.isStatedStart()) {
                values.add(poseValue(
                        key.node(), key.property().field(), key.value().plus(change)));
            }
        });
        return values.isEmpty()
                ? base
                : base.next(PoseEdits.record(atStart, values, ripple).animation());
    }

    private static <T> PoseValue<T> poseValue(String node, Field<T> field, PropertyValue value) {
        Object typed = switch (field.kind()) {
            case INTEGER -> (int) Math.round(value.x());
            case NUMBER -> value.pair().x();
            case COLOR -> value.color();
            default -> value.pair();
        };
        return new PoseValue<>(node, field, field.cast(typed));
    }

    /** Moves the end of the block before a key, and the start of the one after it, whose other edges stay. */
    private static Edit retimed(Timeline timeline, GraphKey key, double wanted, boolean ripple) {
        Optional<Item> ending = key.ending().flatMap(segment -> timeline.item(segment.id()));
        Optional<Item> block = ending.filter(item -> item.kind() != Item.Kind.MARKER);
        boolean pushes = ripple && block.isPresent();
        Optional<Item> starting =
                key.starting().filter(segment -> !pushes).flatMap(segment -> timeline.item(segment.id()));
        double frame = Times.ofFrame(1, timeline.fps());
        double earliest = block.map(item -> item.start() + frame)
                .or(() ->
                        key.previous().map(segment -> spanNow(timeline, segment).passEnd()))
                .orElse(0.0);
        double latest = starting.map(item -> item.span().passEnd() - frame)
                .or(() -> key.next()
                        .filter(segment -> !pushes && !Times.before(segment.start(), key.time()))
                        .map(segment -> spanNow(timeline, segment).start()))
                .orElse(Double.POSITIVE_INFINITY);
        double time = Math.max(Math.min(earliest, key.time()), Math.min(wanted, Math.max(latest, key.time())));
        Edit same = new Edit.Done(timeline.animation(), List.of());
        if (Times.same(time, key.time())) {
            return same;
        }
        double gap = key.starting().map(segment -> segment.start() - key.time()).orElse(0.0);
        BiFunction<Timeline, List<Long>, Edit> end = (now, selection) -> ending.map(item -> block.isPresent()
                        ? Resizing.dragEnd(now, item.id(), time, pushes)
                        : Moving.setStart(now, item.id(), time, false))
                .orElse(new Edit.Done(now.animation(), selection));
        BiFunction<Timeline, List<Long>, Edit> start =
                (now, selection) -> starting.map(item -> Resizing.dragStart(now, item.id(), time + gap))
                        .orElse(new Edit.Done(now.animation(), selection));
        // The block that shrinks goes first, so that the other pushes nothing.
        return time > key.time()
                ? same.then(timeline, start).then(timeline, end)
                : same.then(timeline, end).then(timeline, start);
    }

    /** Where a segment lies once other keys have moved. */
    private static StageSpan spanNow(Timeline timeline, GraphSegment segment) {
        return timeline.item(segment.id())
                .filter(item -> segment.isEditable())
                .map(Item::span)
                .orElse(new StageSpan(segment.start(), segment.end() - segment.start(), 1, false));
    }
}
