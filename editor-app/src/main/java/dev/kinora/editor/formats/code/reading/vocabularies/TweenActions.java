package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the links of a tween into actions, following the node's values from link to link. */
final class TweenActions {
    /** The most rounds that are written out, of a loop in which each round differs. */
    private static final int MOST_ROUNDS = 50;

    private final ReaderState state;
    private final EngineCalls engine;
    private final OptionalInt tag;
    private final EvaluatedCall place;
    private final int line;
    private final Map<NodeObject, TweenPose> otherPoses = new HashMap<>();
    private NodeObject node;

    /** Whether the link that was turned last never ends, so that none after it plays. */
    private boolean endless;

    TweenActions(ReaderState state, EngineCalls engine, NodeObject node, OptionalInt tag, EvaluatedCall place) {
        this.state = state;
        this.engine = engine;
        this.node = node;
        this.tag = tag;
        this.place = place;
        this.line = place.line();
    }

    static boolean isAxis(TweenChannel channel) {
        return channel.property == Property.POSITION;
    }

    /** {@code shared} are the channels that something else changes meanwhile. */
    ActionSpec track(TweenStep step, TweenPose pose, Set<TweenChannel> shared) {
        ActionSpec action = inTurn(actions(step, pose, shared));
        return endless && action.is(Catalog.RUN_ACTION) ? action.get(Fields.ACTION) : action;
    }

    private static ActionSpec inTurn(List<ActionSpec> actions) {
        return actions.isEmpty() ? ActionSpec.delay(0) : ActionSpec.inTurn(actions);
    }

    private List<ActionSpec> actions(TweenStep step, TweenPose pose, Set<TweenChannel> shared) {
        state.limits.spend(TweenChannel.values().length, line);
        state.limits.enter(line);
        List<ActionSpec> actions = new ArrayList<>();
        if (step instanceof TweenStep.Ready ready) {
            state.limits.spend(sizeOf(ready.action()), line);
            pose.follow(ready.action(), 1);
            endless = ready.action().is(Catalog.REPEAT_FOREVER);
            boolean isList = ready.action().is(Catalog.SEQUENCE);
            actions.addAll(
                    isList ? ready.action().children() : List.of(endless ? onItsOwn(ready.action()) : ready.action()));
        } else if (step instanceof TweenStep.Change change) {
            actions.addAll(new TweenChanges(state, engine, change, pose, shared).actions());
        } else if (step instanceof TweenStep.Group group && group.together()) {
            actions.addAll(parallel(group.steps(), pose, shared));
        } else if (step instanceof TweenStep.Group group) {
            for (int index = 0; index < group.steps().size() && !endless; index++) {
                actions.addAll(actions(group.steps().get(index), pose, shared));
            }
        } else if (step instanceof TweenStep.Loop loop) {
            actions.addAll(loop(loop, pose, shared));
        } else if (step instanceof TweenStep.Backwards backwards) {
            ActionSpec body = inTurn(actions(backwards.body(), new TweenPose(pose), shared));
            actions.add(ActionObject.holding(ActionSpec.of(Catalog.REVERSE_TIME), body));
        } else if (step instanceof TweenStep.Aimed aimed) {
            actions.addAll(aimed.node().equals(node) ? actions(aimed.body(), pose, shared) : onOther(aimed, pose));
        }
        state.limits.leave();
        return actions;
    }

    private static int sizeOf(ActionSpec action) {
        return 1 + action.children().stream().mapToInt(TweenActions::sizeOf).sum();
    }

    private List<ActionSpec> onOther(TweenStep.Aimed aimed, TweenPose pose) {
        NodeObject outer = node;
        otherPoses.put(outer, pose);
        node = aimed.node();
        TweenPose own = otherPoses.computeIfAbsent(node, other -> new TweenPose(state, engine, other, place));
        ActionSpec action = ActionSpec.targeted(node.key, inTurn(actions(aimed.body(), own, Set.of())));
        node = outer;
        return List.of(action);
    }

    private List<ActionSpec> parallel(List<TweenStep> steps, TweenPose pose, Set<TweenChannel> shared) {
        if (steps.size() == 1) {
            return actions(steps.get(0), pose, shared);
        }
        state.limits.spend(steps.size() * Math.min(steps.size(), 1000), line);
        TweenPose before = new TweenPose(pose);
        List<ActionSpec> lanes = new ArrayList<>();
        boolean anyEndless = false;
        for (int index = 0; index < steps.size(); index++) {
            Set<TweenChannel> beside = new HashSet<>(shared);
            for (int other = 0; other < steps.size(); other++) {
                beside.addAll(
                        other == index || isOnOther(steps.get(other))
                                ? Set.of()
                                : steps.get(other).writes());
            }
            TweenPose own = new TweenPose(before);
            endless = false;
            lanes.add(inTurn(actions(steps.get(index), own, beside)));
            anyEndless |= endless;
            Stream.of(TweenChannel.values())
                    .filter(channel -> !own.get(channel).equals(before.get(channel)))
                    .forEach(channel -> pose.put(channel, own.get(channel)));
        }
        endless = anyEndless;
        return lanes.isEmpty() ? List.of() : List.of(ActionSpec.spawn(lanes));
    }

    private boolean isOnOther(TweenStep step) {
        return step instanceof TweenStep.Aimed aimed && !aimed.node().equals(node);
    }

    /** The first round starts from other values than the rest, and may need other actions. */
    private List<ActionSpec> loop(TweenStep.Loop loop, TweenPose pose, Set<TweenChannel> shared) {
        int times = loop.times() instanceof Num count ? (int) count.value() : Integer.MAX_VALUE;
        if (times < 1) {
            return List.of();
        }
        Set<TweenChannel> drifting = new HashSet<>(shared);
        TweenPose trial = new TweenPose(pose);
        List<ActionSpec> first = actions(loop.body(), trial, shared);
        if (times == 1 || endless || first.isEmpty()) {
            loop.writes().forEach(channel -> pose.put(channel, trial.get(channel)));
            return first;
        }
        TweenPose afterOne = new TweenPose(trial);
        actions(loop.body(), trial, shared);
        loop.writes().stream()
                .filter(channel -> isAxis(channel) && !trial.get(channel).equals(afterOne.get(channel)))
                .forEach(drifting::add);

        List<ActionSpec> rounds = new ArrayList<>();
        List<ActionSpec> last = actions(loop.body(), pose, drifting);
        int most = loop.times() instanceof Num ? Math.min(times, MOST_ROUNDS) : 3;
        for (int done = 1; done < times; done++) {
            TweenPose before = new TweenPose(pose);
            List<ActionSpec> next = actions(loop.body(), pose, drifting);
            if (next.equals(last) || done == most) {
                if (!next.equals(last)) {
                    state.notes.add(loop.call().line(), "tween-rounds", most);
                }
                int left = loop.times() instanceof Num ? times - done - 1 : 0;
                for (TweenChannel channel : loop.writes()) {
                    TweenPose.Level now = pose.get(channel);
                    if (now.isKnown() && before.get(channel).isKnown()) {
                        pose.put(channel, now.add(now.add(before.get(channel), -1), left));
                    }
                }
                rounds.add(repeated(loop, inTurn(last), done - 1));
                return rounds;
            }
            rounds.addAll(last);
            last = next;
        }
        rounds.addAll(last);
        return rounds;
    }

    private ActionSpec repeated(TweenStep.Loop loop, ActionSpec body, int roundsBefore) {
        if (loop.times() instanceof Nil) {
            endless = true;
            return onItsOwn(ActionObject.holding(ActionSpec.of(Catalog.REPEAT_FOREVER), body));
        }
        Value times = TweenPose.Level.of(loop.times())
                .add(TweenPose.Level.of(Num.of(roundsBefore)), -1)
                .plus();
        return engine.actions()
                .fill(
                        ActionObject.holding(ActionSpec.of(Catalog.REPEAT), body),
                        List.of(Fields.TIMES),
                        loop.call().withArguments(List.of(times)));
    }

    /** The engine plays an endless loop only as a track of its own. */
    private ActionSpec onItsOwn(ActionSpec loop) {
        ActionSpec run = ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, loop);
        return tag.isPresent() ? run.with(Fields.TAG, tag.getAsInt()) : run;
    }
}
