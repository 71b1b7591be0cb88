package dev.kinora.editor.edit.record;

import dev.kinora.editor.edit.timeline.Amount;
import dev.kinora.editor.edit.timeline.Edit;
import dev.kinora.editor.edit.timeline.Splitting;
import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.recording.Pose;
import dev.kinora.editor.recording.Rehearsal;
import dev.kinora.editor.recording.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Keys a pose inside a block or an eased group. The pose at its end stays, and so does the motion of each component that
 * was not touched.
 */
final class InnerKey {
    /** The share of its way by which a part may stray from the block's curve, where no untouched component depends on it. */
    private static final double LIKENESS = 0.01;

    /** The animation with the key, and the block that ends on it. */
    record Keyed(AnimationSpec animation, long block) {}

    private final Moment moment;
    private final Timeline timeline;
    private final Item item;
    private final EvenPass pass;
    private final PoseValue<?> value;
    private final Property property;
    private final boolean ripple;
    private final Amount wanted;
    private final Amount shown;
    private final Amount touched;

    InnerKey(Moment moment, Timeline timeline, Item item, EvenPass pass, PoseValue<?> value, boolean ripple) {
        this.moment = moment;
        this.timeline = timeline;
        this.item = item;
        this.pass = pass;
        this.value = value;
        this.ripple = ripple && item.core().type().isRelative();
        property = item.property().orElseThrow();
        wanted = Amount.of(value.value());
        shown = shownOn(moment.frame());
        touched = wanted.differsFrom(shown);
    }

    /** The key, or nothing if it would cost one of {@link #ties}. */
    Optional<Keyed> write() {
        boolean warped = item.container().isWarped();
        boolean inOwnTime = !warped || isPassedOnce();
        Optional<Keyed> divided =
                inOwnTime ? Tween.of(item).flatMap(this::divided).or(this::dividedBezier) : Optional.empty();
        if (divided.isPresent()) {
            return divided;
        } else if (property == Property.POSITION && writersInPass().stream().allMatch(this::addsUp)) {
            return Optional.of(withDetour(pass.action(), pass.node(), keyTime()));
        } else if (property == Property.POSITION && warped && inOwnTime) {
            return Optional.of(withDetour(item.core(), item.node(), Times.stored(ownTime(moment.frame()))));
        }
        return ties().isEmpty() ? Optional.of(takenOut()) : Optional.empty();
    }

    /** The parameters that shape the motion. */
    Set<String> ties() {
        Set<String> names = new TreeSet<>();
        pass.action().forEach(action -> {
            if (action.type().writes().map(property::equals).orElse(true)) {
                names.addAll(action.values().parameters().values());
            }
        });
        return names;
    }

    private Amount shownOn(int frame) {
        return Amount.of(value.shownIn(moment.pose(frame)));
    }

    private double keyTime() {
        return Math.max(Times.STEP, pass.timeOf(moment.frame(), moment.fps()));
    }

    /** A frame's time within the block. */
    private double ownTime(int frame) {
        Container holder = item.container();
        return holder.isWarped()
                ? (holder.ownTime(frame / (double) moment.fps()) - item.start()) / holder.scale()
                : pass.exactTimeOf(frame, moment.fps());
    }

    /**
     * Whether an eased group is inside this plain block at the playhead, and never turns back within it. Nor may it
     * overshoot: only the lanes whose length is the longest to the last bit do that, and a cut rounds the length.
     */
    private boolean isPassedOnce() {
        double length = Times.length(item.core());
        double[] times = pass.frames(moment.fps()).stream()
                .mapToDouble(frame -> Math.max(0, Math.min(length, ownTime(frame))))
                .toArray();
        double now = ownTime(moment.frame());
        return item.wrapped().wrappers().isEmpty()
                && Writer.holders(item).stream().filter(Container::isWarped).noneMatch(this::overshoots)
                && now > 3 * Times.STEP
                && now < length - 3 * Times.STEP
                && IntStream.range(1, times.length).allMatch(i -> times[i - 1] <= times[i]);
    }

    private boolean overshoots(Container group) {
        return pass.frames(moment.fps()).stream()
                .mapToDouble(frame -> group.ownTime(moment.timeOf(frame)))
                .anyMatch(time -> Times.before(time, group.span().start())
                        || Times.before(group.span().passEnd(), time));
    }

    private List<Item> writersInPass() {
        Set<Long> inside = new HashSet<>();
        pass.action().forEach(action -> inside.add(action.id()));
        return timeline.writers(item.node(), property).stream()
                .filter(writer -> inside.contains(writer.id()))
                .toList();
    }

    /** Whether a move keeps what another has added since the pass began. A To that starts later, or again, would undo it. */
    private boolean addsUp(Item move) {
        return move.core().type().isRelative() || !(pass.holds(Catalog.SEQUENCE) || pass.holds(Catalog.REPEAT));
    }

    /** Whether this is a To that other moves shift, which its later part would undo. */
    private boolean isShiftedByOthers() {
        return property == Property.POSITION
                && !item.core().type().isRelative()
                && timeline.writers(item.node(), property).stream()
                        .anyMatch(other -> other.id() != item.id()
                                && Times.before(other.start(), item.span().reach())
                                && (Times.before(item.start(), other.span().reach())
                                        || (other.container().isRepeated()
                                                && other.track().id()
                                                        != item.track().id())));
    }

    private Optional<Keyed> divided(Tween tween) {
        ActionSpec core = tween.core();
        boolean keepsTies = tween.eases().stream()
                        .allMatch(ease -> ease.values().parameters().isEmpty())
                && core.values().parameters().keySet().stream()
                        .noneMatch(field -> core.type().isRelative() || field.equals(Fields.DURATION));
        if (!keepsTies || isShiftedByOthers()) {
            return Optional.empty();
        }
        double now = ownTime(moment.frame());
        double time = item.container().isWarped() ? Times.stored(now) : keyTime();
        List<Integer> frames = pass.frames(moment.fps()).stream()
                .filter(frame -> ownTime(frame) > 0 && ownTime(frame) < tween.length())
                .toList();
        DoubleFunction<Amount> values =
                tween.values(moment.remembered(List.of(core.id(), property), () -> startOf(tween, frames)));
        Course course = Course.of(tween.length(), frames.stream().mapToDouble(this::ownTime), values);
        if (Keys.isWhole(property)) {
            TreeMap<Double, Amount> known =
                    new TreeMap<>(Map.of(0.0, values.apply(0), tween.length(), values.apply(tween.length())));
            frames.forEach(frame -> known.put(ownTime(frame), shownOn(frame)));
            course = Course.through(known, true);
        }
        return divided(tween, course, time, now);
    }

    private Optional<Keyed> divided(Tween tween, Course course, double time, double now) {
        ActionSpec core = tween.core();
        KeyedCourse keying = new KeyedCourse(property, course, time, core.type().isRelative());
        Course untouched = course.only(Amount.ONE.minus(touched));
        List<Course.Portion> shapes = moment.remembered(
                List.of(item.id(), touched),
                () -> keying.cut((start, end) -> untouched.moves()
                        ? untouched.parts(start, end, Keys.tolerance(property))
                        : List.of(likeCurve(tween, course.between(start, end)))));
        if (property == Property.POSITION && shapes.size() > 2) {
            return Optional.empty();
        }
        List<ActionSpec> blocks =
                keying.keyed(shapes, keyValue(course.at(time), course.at(now)), touched, ripple, true);
        blocks = KeyedCourse.standingFor(tween, blocks);
        return Optional.of(new Keyed(
                Updating.divide(timeline, item, EvenPass.outside(item.wrapped()), blocks),
                keying.keyIn(shapes, blocks)));
    }

    /** A later pass may start from elsewhere than the first, which the frame that is least far along tells best. */
    private Amount startOf(Tween tween, List<Integer> frames) {
        if (pass.isFirst()) {
            return atStartOf(tween.core(), timeline.animation());
        }
        int frame = frames.stream()
                .min(Comparator.comparingDouble(each -> Math.abs(tween.share(ownTime(each)))))
                .orElse(moment.frame());
        Amount start = tween.startShowing(ownTime(frame), shownOn(frame));
        return Keys.isWhole(property) ? start.map(part -> Math.ceil(part - 1e-3)) : start.roundedScale();
    }

    /** The value when an action first starts, which is mostly between two frames. */
    private Amount atStartOf(ActionSpec action, AnimationSpec animation) {
        Pose pose = new Rehearsal(moment.document(), moment.assets(), tracks -> timeline.length(), Work.unlimited())
                .posesAtStart(animation, Map.of(action.id(), item.node()), 1)
                .get(action.id());
        return Amount.of(value.shownIn(Objects.requireNonNull(pose)));
    }

    /** A part with its own stretch of the block's curve, or with the whole curve if no one ease is like that stretch. */
    private static Course.Portion likeCurve(Tween tween, List<Double> times) {
        double start = times.get(0);
        double end = times.get(times.size() - 1);
        double tolerance = Math.max(1e-6, LIKENESS * Math.abs(tween.share(end) - tween.share(start)));
        return new Course.Portion(
                start,
                end,
                CurveFit.through(times, time -> new Amount(tween.share(time), 0, 0), tolerance)
                        .orElse(tween.eases()));
    }

    /** The value to key, given the course's at the key's rounded time and at the playhead's exact one. */
    private Amount keyValue(Amount atKey, Amount atPlayhead) {
        if (Keys.isWhole(property)) {
            return wanted;
        }
        // Other moves may have added to what is shown.
        return (property == Property.POSITION ? atPlayhead.plus(wanted.minus(shown)) : wanted).where(touched, atKey);
    }

    private Optional<Keyed> dividedBezier() {
        if (!item.core().has(Fields.CONTROL1)
                || item.container().isWarped()
                || isShiftedByOthers()
                || !(Splitting.cut(timeline, item, item.inFirstPass(moment.time()), moment.assets())
                        instanceof Edit.Done halves)) {
            return Optional.empty();
        }
        return Optional.of(new Keyed(
                Ends.move(timeline.next(halves.animation()), item.id(), shown, wanted, ripple)
                        .animation(),
                item.id()));
    }

    /** Moves add up, so the action stays whole while a lane beside it leads to the key and back. */
    private Keyed withDetour(ActionSpec action, String node, double time) {
        ActionSpec out = Keys.change(property, shown, wanted, time);
        double rest = Times.length(action) - time;
        // Beside a lane that is longer by a bit, a To would start late and undo the first step.
        boolean outlasts = out.duration() + Times.stored(rest) > action.duration();
        ActionSpec back = Keys.change(property, wanted, shown, outlasts ? Math.max(0, rest - Times.STEP) : rest);
        // A spline notices only what has moved the node before its own turn.
        return new Keyed(
                swapped(action, List.of(lane(ripple ? List.of(out) : List.of(out, back), node), action)), out.id());
    }

    /** Takes the property out of the pass, and plays it beside what is left in blocks of its own that follow the frames. */
    private Keyed takenOut() {
        List<Item> writers = writersInPass();
        boolean relative =
                writers.stream().allMatch(writer -> writer.core().type().isRelative());
        Course course = moment.remembered(List.of(pass.action().id(), item.node(), property), this::played);
        double time = keyTime();
        KeyedCourse keying = new KeyedCourse(property, course, time, relative);
        List<Course.Portion> shapes = moment.remembered(
                List.of(item.id()),
                () -> keying.cut((start, end) -> course.parts(start, end, Keys.tolerance(property))));
        Amount now = course.at(pass.exactTimeOf(moment.frame(), moment.fps()));
        boolean later = !pass.isFirst();
        Amount key = later && relative && !Keys.isWhole(property)
                ? now.plus(wanted.minus(shown)).where(touched, course.at(time))
                : later ? wanted : keyValue(course.at(time), now);
        List<ActionSpec> blocks = keying.keyed(shapes, key, touched, ripple && relative, writers.size() == 1);
        List<ActionSpec> lanes = new ArrayList<>();
        ActionSpec rest = without(pass.action(), writers.stream().map(Item::id).collect(Collectors.toSet()));
        if (!Lane.isGap(rest)) {
            lanes.add(rest);
        }
        Amount found = moment.remembered(
                List.of(pass.action().id(), item.id()), () -> atStartOf(pass.action(), timeline.animation()));
        Stream<ActionSpec> jump = found.equals(course.at(0))
                ? Stream.empty()
                : Stream.of(Keys.between(property, found, course.at(0), 0, relative));
        lanes.add(lane(Stream.concat(jump, blocks.stream()).toList(), pass.node()));
        return new Keyed(swapped(pass.action(), lanes), keying.keyIn(shapes, blocks));
    }

    /** The first pass as the engine plays it. Its ends mostly lie between frames. */
    private Course played() {
        EvenPass first = pass.firstPass();
        ActionSpec after = Keys.waiting(0);
        AnimationSpec marked = timeline.animation()
                .mapActions(action -> action.id() == pass.action().id() ? sequence(List.of(action, after)) : action);
        TreeMap<Double, Amount> known = new TreeMap<>();
        int startFrame = Times.frameReaching(first.start(), moment.fps());
        boolean jumps = (pass.holds(Catalog.REVERSE_TIME)
                        || writersInPass().stream().anyMatch(writer -> writer.kind() == Item.Kind.MARKER))
                && first.timeOf(startFrame, moment.fps()) <= 0;
        known.put(0.0, jumps ? shownOn(startFrame) : atStartOf(pass.action(), timeline.animation()));
        known.put(first.length(), atStartOf(after, marked));
        List<Integer> frames = first.frames(moment.fps());
        frames.forEach(frame -> known.put(first.exactTimeOf(frame, moment.fps()), shownOn(frame)));
        return Course.through(known, Keys.isWhole(property));
    }

    /** An action with waits in place of some blocks, and of all that then only waits. */
    private static ActionSpec without(ActionSpec action, Set<Long> blocks) {
        return action.mapAll(each -> {
            List<ActionSpec> busy =
                    each.children().stream().filter(child -> !Lane.isGap(child)).toList();
            if (blocks.contains(each.id())
                    || (busy.isEmpty() && !each.children().isEmpty())) {
                return Keys.waiting(Times.length(each));
            }
            boolean asLong = each.is(Catalog.SPAWN)
                    && busy.stream().anyMatch(lane -> Times.same(Times.length(lane), Times.length(each)));
            return asLong && busy.size() < each.children().size() ? each.with(Fields.ACTIONS, busy) : each;
        });
    }

    private ActionSpec lane(List<ActionSpec> blocks, String runsOn) {
        return runsOn.equals(item.node())
                ? sequence(blocks)
                : ActionSpec.of(Catalog.TARGETED_ACTION)
                        .with(Fields.TARGET, item.node())
                        .with(Fields.ACTION, sequence(blocks));
    }

    private static ActionSpec sequence(List<ActionSpec> blocks) {
        return blocks.size() == 1
                ? blocks.get(0)
                : ActionSpec.of(Catalog.SEQUENCE).with(Fields.ACTIONS, blocks);
    }

    private AnimationSpec swapped(ActionSpec old, List<ActionSpec> lanes) {
        ActionSpec together =
                lanes.size() == 1 ? lanes.get(0) : ActionSpec.of(Catalog.SPAWN).with(Fields.ACTIONS, lanes);
        return timeline.animation().mapActions(action -> action.id() == old.id() ? together : action);
    }
}
