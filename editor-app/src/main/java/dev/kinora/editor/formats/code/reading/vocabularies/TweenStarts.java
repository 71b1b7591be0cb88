package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.state.UnfollowedUse;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes and stops the actions of the tweens that one animation starts, which must allow for each other on one node. */
final class TweenStarts {
    private record Start(
            Value target,
            TweenStep step,
            NodeObject node,
            TweenPose pose,
            ActionObject action,
            OptionalInt tag,
            Value speed,
            EvaluatedCall place) {}

    private static final UnknownValue OWN_NODE = UnknownValue.named(UnknownValue.SELF + ".node");

    private final ReaderState state;
    private final EngineCalls engine;
    private final Map<FunctionAnimation, List<Start>> starts = new HashMap<>();

    TweenStarts(ReaderState state, EngineCalls engine) {
        this.state = state;
        this.engine = engine;
    }

    private List<Start> running(int line) {
        List<Start> all = starts.computeIfAbsent(state.animation, unused -> new ArrayList<>());
        state.limits.spend(all.size() + state.animation.runs.size(), line);
        Set<ActionObject> running =
                state.animation.runs.stream().map(FunctionAnimation.Run::action).collect(Collectors.toSet());
        all.removeIf(start -> !running.contains(start.action()));
        return all;
    }

    ActionObject start(TweenChain chain, TweenStep step, NodeObject node, EvaluatedCall place) {
        int line = place.line();
        List<Start> all = running(line);
        List<Start> beside =
                all.stream().filter(other -> other.node().equals(node)).toList();
        ActionObject action = engine.actions().create(ActionSpec.delay(0), line);
        action.tag = chain.tag;
        Start start = new Start(
                chain.target,
                step,
                node,
                new TweenPose(state, engine, node, place),
                action,
                chain.tag,
                chain.speed,
                place);
        all.add(start);
        write(start, all);
        beside.stream()
                .filter(other -> other.step().writes().stream().anyMatch(TweenActions::isAxis))
                .forEach(other -> write(other, all));
        return action;
    }

    private void write(Start start, List<Start> all) {
        Set<TweenChannel> shared = EnumSet.noneOf(TweenChannel.class);
        all.stream()
                .filter(other ->
                        !other.action().equals(start.action()) && other.node().equals(start.node()))
                .forEach(other -> shared.addAll(other.step().writes()));
        int line = start.action().line;
        ActionSpec spec = new TweenActions(state, engine, start.node(), start.tag(), start.place())
                .track(start.step(), new TweenPose(start.pose()), shared);
        if (!(start.speed() instanceof Value.Nil)) {
            if (spec.anyMatch(part -> part.is(Catalog.RUN_ACTION))) {
                state.notes.add(line, "not-followed", "timeScale");
            }
            spec = engine.actions()
                    .fill(
                            ActionObject.holding(ActionSpec.of(Catalog.SPEED), spec),
                            List.of(Fields.SPEED),
                            start.place().withArguments(List.of(start.speed())));
        }
        start.action().core = engine.actions().whole(engine.actions().create(spec, line), line);
    }

    /** A script stands for its node, and so does what is no node at all. */
    NodeObject nodeOf(Value target, int line) {
        boolean isNode = target.mayBeNode() && !target.isSelf();
        return state.nodeObjects.of(isNode ? target : OWN_NODE, line);
    }

    /** Follows the static methods of {@code Tween} that stop tweens, and reports the others. */
    void stop(EvaluatedCall call) {
        if (state.functions.isCalling()) {
            return;
        }
        int line = call.line();
        Stream<NodeObject> running = state.animation.runs.stream().map(FunctionAnimation.Run::nodeObject);
        Value target = call.argument(call.name().equals("stopAllByTag") ? 1 : 0);
        List<NodeObject> nodes = target instanceof Nil ? running.distinct().toList() : List.of(nodeOf(target, line));
        state.limits.spend(nodes.size() * state.animation.runs.size(), line);
        nodes.forEach(node -> state.animation.stops.add(new UnfollowedUse(call.syntax(), line, call.name(), node, "")));
        if (call.name().equals("stopAllByTag") && call.argument(0) instanceof Num tag) {
            nodes.forEach(node -> engine.nodes().stopTagged(node, tag, true, line));
        } else if (call.name().equals("stopAll")) {
            nodes.forEach(node -> engine.nodes().stopAll(node, line));
        } else if (call.name().equals("stopAllByTarget")) {
            startedOn(target).forEach(action -> engine.nodes().stop(action, line));
        } else {
            state.notes.add(line, "not-followed", "Tween." + call.name());
        }
    }

    /** The actions of the tweens that were given this very target. */
    private List<ActionObject> startedOn(Value target) {
        return starts.getOrDefault(state.animation, List.of()).stream()
                .filter(start -> start.target().equals(target))
                .map(Start::action)
                .toList();
    }
}
