package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.Splitting;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Keys a pose inside a block or an eased group. The pose at its end stays, and so does the motion of each component that
 * was not touched.
 */
record InnerKey(KeySite site) {

    /** The key, with the block that ends on it selected, or a refusal. */
    Edit write() {
        boolean warped = site.item.container().isWarped();
        boolean inOwnTime = !warped || playsOnceForwards();
        Optional<Edit> divided = inOwnTime
                ? Tween.of(site.item).flatMap(new TweenKey(site)::divided).or(this::dividedBezier)
                : Optional.empty();
        if (divided.isPresent()) {
            return divided.get();
        } else if (site.property == Property.POSITION
                && site.writersInPass().stream().allMatch(this::addsUp)) {
            return withDetour(site.pass.action(), site.pass.node(), site.keyTime());
        } else if (site.property == Property.POSITION && warped && inOwnTime) {
            return withDetour(site.item.core(), site.item.node(), Times.stored(site.ownTime(site.playhead.frame())));
        } else if (!parameters().isEmpty()) {
            return Edit.Refused.because("key-parameter", String.join(", ", parameters()));
        }
        return site.pass.isTooLongToSample() ? Edit.Refused.because("key-too-long") : new OwnLaneKey(site).write();
    }

    /** The parameters that shape the motion. */
    private Set<String> parameters() {
        Set<String> names = new TreeSet<>();
        site.pass.action().forEach(action -> {
            if (action.type().writes().map(site.property::equals).orElse(true)) {
                action.values().derivations().values().forEach(derivation -> names.add(derivation.name()));
            }
        });
        return names;
    }

    /**
     * Whether this unwrapped block is playing at the playhead, and the eased group around it runs through it only
     * forwards. The group must not overshoot either: only lanes that are exactly the longest play an overshoot, and a
     * cut rounds the length.
     */
    private boolean playsOnceForwards() {
        double length = Durations.decimal(site.item.core());
        double[] times = site.pass.frames().stream()
                .mapToDouble(frame -> Math.max(0, Math.min(length, site.ownTime(frame))))
                .toArray();
        double now = site.ownTime(site.playhead.frame());
        return site.item.wrapped().wrappers().isEmpty()
                && PropertyBlock.containersOf(site.item).stream()
                        .filter(Container::isWarped)
                        .noneMatch(this::overshoots)
                && now > 3 * Times.STEP
                && now < length - 3 * Times.STEP
                && IntStream.range(1, times.length).allMatch(i -> times[i - 1] <= times[i]);
    }

    private boolean overshoots(Container group) {
        return site.pass.frames().stream()
                .mapToDouble(frame -> group.ownTime(site.playhead.timeOf(frame)))
                .anyMatch(time -> Times.before(time, group.span().start())
                        || Times.before(group.span().passEnd(), time));
    }

    /** Whether a move keeps what another has added since the pass began. A To that starts later, or again, would undo it. */
    private boolean addsUp(Item move) {
        return move.core().type().isRelative()
                || !(site.pass.holds(Catalog.SEQUENCE) || site.pass.holds(Catalog.REPEAT));
    }

    private Optional<Edit> dividedBezier() {
        Item item = site.item;
        if (!item.core().has(Fields.CONTROL1) || item.container().isWarped() || site.isShiftedByOthers()) {
            return Optional.empty();
        }
        double time = item.inFirstPass(site.playhead.time());
        return Splitting.cut(site.timeline, item, time, site.playhead.assets(), site.playhead.work())
                .map(halves ->
                        BlockEnds.move(site.timeline.next(halves), item.id(), site.shown, site.wanted, site.ripple))
                .map(keyed -> new Edit.Done(keyed.animation(), List.of(item.id())));
    }

    /**
     * Keys a position by adding a parallel lane that moves to the key and back. Moves add up, so the action itself
     * stays unchanged.
     */
    private Edit withDetour(ActionSpec action, String node, double time) {
        ActionSpec out = KeyActions.change(site.property, site.shown, site.wanted, time);
        double rest = Durations.decimal(action) - time;
        // Beside a lane that is longer by a bit, a To would start late and undo the first step.
        boolean outlasts = out.duration() + Times.stored(rest) > action.duration();
        ActionSpec back = KeyActions.change(
                site.property, site.wanted, site.shown, outlasts ? Math.max(0, rest - Times.STEP) : rest);
        ActionSpec detour = site.lane(site.ripple ? List.of(out) : List.of(out, back), node);
        // The new lane comes first, because a spline only adds in moves that were made before its own update.
        return site.replacedWithLanes(action, List.of(detour, action), out.id());
    }
}
