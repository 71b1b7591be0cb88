package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionGoals;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.editor.formats.code.reading.vocabularies.TweenPose.Level;
import dev.kinora.editor.formats.code.reading.vocabularies.TweenStep.Goal;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns one {@code to}, {@code by} or {@code set} into an action for each property, and moves the pose on.
 *
 * @param shared the channels that something else changes meanwhile
 */
record TweenChanges(
        ReaderState state, EngineCalls engine, TweenStep.Change change, TweenPose pose, Set<TweenChannel> shared) {
    private static final Map<Property, ActionType> TO = Map.of(
            Property.POSITION, Catalog.MOVE_TO,
            Property.ROTATION, Catalog.ROTATE_TO,
            Property.SCALE, Catalog.SCALE_TO,
            Property.SKEW, Catalog.SKEW_TO,
            Property.SIZE, Catalog.RESIZE_TO,
            Property.OPACITY, Catalog.FADE_TO,
            Property.COLOR, Catalog.TINT_TO,
            Property.PROGRESS, Catalog.PROGRESS_TO);

    /** The actions that add, as {@code by} does. ScaleBy multiplies, and TintBy wraps round. */
    private static final Map<Property, ActionType> BY = Map.of(
            Property.POSITION, Catalog.MOVE_BY,
            Property.ROTATION, Catalog.ROTATE_BY,
            Property.SKEW, Catalog.SKEW_BY,
            Property.SIZE, Catalog.RESIZE_BY);

    private static final Level NO_CHANGE = Level.of(Num.of(0));
    private static final double HALF_TURN = 180;

    List<ActionSpec> actions() {
        // Moves add up, so each axis can have an ease of its own.
        Map<Object, List<Goal>> groups = change.goals().stream()
                .filter(goal -> !isIdleAlpha(goal))
                .collect(Collectors.groupingBy(
                        goal -> TweenActions.isAxis(goal.channel()) ? goal.ease() : goal.channel().property,
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<ActionSpec> actions = groups.values().stream().map(this::action).toList();
        return change.duration() instanceof Nil ? actions : List.of(ActionSpec.together(actions));
    }

    /** Most colours state an alpha of 255 and mean no fade by it. */
    private boolean isIdleAlpha(Goal goal) {
        return goal.channel() == TweenChannel.OPACITY
                && change.writes().contains(TweenChannel.RED)
                && Level.of(goal.value()).equals(change.relative() ? NO_CHANGE : pose.get(goal.channel()));
    }

    private ActionSpec action(List<Goal> goals) {
        Property property = goals.get(0).channel().property;
        List<TweenChannel> channels = TweenChannel.of(property);
        TweenPose from = new TweenPose(pose);
        Map<TweenChannel, Level> deltas = new EnumMap<>(TweenChannel.class);
        for (Goal goal : goals) {
            Level given = from.levelOf(goal.channel(), goal.value());
            Level before = from.get(goal.channel());
            Level after = change.relative() ? before.add(given, 1) : given;
            deltas.put(goal.channel(), change.relative() ? given : given.add(before, -1));
            pose.put(
                    goal.channel(),
                    property.isBytes() && after.plus() instanceof Num number
                            ? Level.of(Num.of(Math.max(0, Math.min(255, number.value()))))
                            : after);
        }
        boolean besideOther = channels.stream()
                .anyMatch(channel -> !deltas.containsKey(channel)
                        && (shared.contains(channel) || change.writes().contains(channel)));
        boolean known = deltas.values().stream().allMatch(Level::isKnown);
        boolean alongAxis = property == Property.POSITION && deltas.size() == 1 && (besideOther || !canGoTo(channels));
        boolean adds = change.relative()
                ? BY.containsKey(property)
                : property == Property.ROTATION ? known && goesLongWay(from) : alongAxis;
        if ((besideOther && !adds) || goals.stream().map(Goal::ease).distinct().count() > 1) {
            state.notes.add(
                    change.call().line(), "tween-one-part", property.field().name());
        }
        ActionSpec action;
        if (adds && !known && !change.relative()) {
            action = backAndOut(goals.get(0).channel(), from);
        } else {
            action = adds
                    ? filled(BY.get(property), channels, channel -> deltas.getOrDefault(channel, NO_CHANGE))
                    : filled(TO.get(property), channels, pose::get);
        }
        return goals.get(0)
                .ease()
                .map(ease ->
                        ActionObject.holding(property.isBytes() ? withinBytes(ease, channels, from) : ease, action))
                .orElse(action);
    }

    /** Whether one value can hold the goal, as it cannot if it is a parameter in one part and from Rest in the other. */
    private boolean canGoTo(List<TweenChannel> channels) {
        return channels.stream().map(pose::get).allMatch(Level::isKnown)
                || channels.stream().map(pose::get).allMatch(level -> level.rest() == 0);
    }

    /** A value derives from only one thing, so one move takes the start away while another adds the goal. */
    private ActionSpec backAndOut(TweenChannel axis, TweenPose from) {
        return ActionSpec.together(Stream.of(pose.get(axis), NO_CHANGE.add(from.get(axis), -1))
                .filter(level -> !level.equals(NO_CHANGE))
                .map(level -> filled(
                        Catalog.MOVE_BY,
                        TweenChannel.of(axis.property),
                        channel -> channel == axis ? level : NO_CHANGE))
                .toList());
    }

    /** Whether RotateTo, which winds its start back and takes the short way, would turn otherwise. */
    private boolean goesLongWay(TweenPose from) {
        double start = numberIn(from, TweenChannel.ROTATION);
        double wound = start % (2 * HALF_TURN);
        return (wound != start && !(change.duration() instanceof Nil))
                || Math.abs(numberIn(pose, TweenChannel.ROTATION) - wound) > HALF_TURN;
    }

    private static double numberIn(TweenPose some, TweenChannel channel) {
        return Arithmetic.asGuess(some.valueOf(channel, some.get(channel))).offset();
    }

    private ActionSpec withinBytes(ActionSpec ease, List<TweenChannel> channels, TweenPose from) {
        Optional<ActionSpec> cut = channels.stream()
                .flatMap(
                        channel -> TweenEasings.cutOff(ease, numberIn(from, channel), numberIn(pose, channel)).stream())
                .findFirst();
        cut.ifPresent(unused -> state.notes.add(change.call().line(), "cut-off-easing"));
        return cut.orElse(ease);
    }

    private ActionSpec filled(
            @Nullable ActionType timed, List<TweenChannel> channels, Function<TweenChannel, Level> levelOf) {
        boolean atOnce = change.duration() instanceof Nil;
        ActionType type = atOnce && Catalog.MOVE_TO.equals(timed) ? Catalog.PLACE : Objects.requireNonNull(timed);
        Field<?> field = type.endField().orElseThrow();
        List<Value> values = channels.stream()
                .map(channel -> pose.valueOf(channel, levelOf.apply(channel)))
                .toList();
        boolean single = values.size() == 1
                || (field.equals(Fields.SCALE) && values.get(0).equals(values.get(1)));
        Value goal = single ? values.get(0) : new Parts(values);
        ActionSpec action = type.isInstant()
                ? engine.actions()
                        .fill(ActionSpec.of(type), List.of(field), change.call().withArguments(List.of(goal)))
                : engine.actions()
                        .fill(
                                ActionSpec.of(type),
                                List.of(Fields.DURATION, field),
                                change.call().withArguments(List.of(atOnce ? Num.of(0) : change.duration(), goal)));
        Level x = levelOf.apply(channels.get(0));
        Level y = levelOf.apply(channels.get(channels.size() - 1));
        if ((x.rest() == 0 && y.rest() == 0) || !(x.plus() instanceof Num plusX) || !(y.plus() instanceof Num plusY)) {
            return action;
        }
        // What the tween leaves alone or counts from is the node's own, so it is taken from Rest.
        return action.withDerivation(
                field,
                ActionGoals.fromRest(
                        channels.get(0).property,
                        new Vec2((float) x.rest(), (float) y.rest()),
                        new Vec2((float) plusX.value(), (float) plusY.value())));
    }
}
