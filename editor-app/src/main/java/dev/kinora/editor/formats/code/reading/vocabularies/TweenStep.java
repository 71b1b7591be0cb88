package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Reversal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A link of a tween chain. What actions it takes depends on the values that the links before it leave. */
sealed interface TweenStep {
    /** The channels that this changes. */
    Set<TweenChannel> writes();

    /** What Creator 3's {@code reverse} makes of a chain of {@code by}, waits and calls. It keeps each easing as it is. */
    default Optional<TweenStep> reversed() {
        if (this instanceof Change change && change.relative()) {
            return Optional.of(new Change(
                    change.call(),
                    change.duration(),
                    true,
                    change.goals().stream()
                            .map(goal -> new Goal(goal.channel(), TweenPose.times(goal.value(), -1), goal.ease()))
                            .toList()));
        }
        if (this instanceof Group group && (!group.together() || group.steps().size() == 1)) {
            List<TweenStep> back = Reversal.backwards(group.steps()).stream()
                    .flatMap(step -> step.reversed().stream())
                    .toList();
            return back.size() == group.steps().size() ? Optional.of(new Group(false, back)) : Optional.empty();
        }
        return Optional.of(this)
                .filter(step -> step instanceof Ready ready
                        && (ready.action().is(Catalog.DELAY_TIME)
                                || ready.action().is(Catalog.CALL_FUNC)));
    }

    /** Where a channel goes. {@code ease} is an {@code Ease} that holds nothing yet. */
    record Goal(TweenChannel channel, Value value, Optional<ActionSpec> ease) {}

    /** A {@code to} or {@code by}, or with a duration of nil a {@code set}. */
    record Change(EvaluatedCall call, Value duration, boolean relative, List<Goal> goals) implements TweenStep {
        @Override
        public Set<TweenChannel> writes() {
            return goals.stream().map(Goal::channel).collect(Collectors.toSet());
        }
    }

    /** A link that is the same action wherever it stands. */
    record Ready(ActionSpec action, Set<TweenChannel> writes) implements TweenStep {
        Ready(ActionSpec action) {
            this(action, new HashSet<>());
            action.forEach(each -> each.type().writes().map(TweenChannel::of).ifPresent(writes::addAll));
        }
    }

    record Group(boolean together, List<TweenStep> steps, Set<TweenChannel> writes) implements TweenStep {
        Group(boolean together, List<TweenStep> steps) {
            this(
                    together,
                    List.copyOf(steps),
                    steps.stream().flatMap(step -> step.writes().stream()).collect(Collectors.toSet()));
        }
    }

    /** Endless if {@code times} is nil. */
    record Loop(EvaluatedCall call, Value times, TweenStep body, Set<TweenChannel> writes) implements TweenStep {}

    record Backwards(TweenStep body, Set<TweenChannel> writes) implements TweenStep {}

    /** A tween inside another, with a target of its own. */
    record Aimed(NodeObject node, TweenStep body, Set<TweenChannel> writes) implements TweenStep {}
}
