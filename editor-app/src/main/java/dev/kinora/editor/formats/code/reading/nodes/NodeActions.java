package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.branches.CurrentPath;
import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ActionGoals;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What any vocabulary can do to a node at the place that is being read: run an action, stop actions, or set a start
 * value. A node is any value that stands for one, and nil is the object whose method is being read.
 */
public record NodeActions(ReaderState state, CurrentPath path, ActionObjects actions) {
    public void run(Value node, ActionObject action, int line) {
        // What a called function runs is recorded when that function is read for itself.
        if (state.functions.isCalling()) {
            return;
        }
        if (path.loopLine > action.line && !action.name.isEmpty()) {
            state.notes.add(line, "shared-in-loop", action.name);
        }
        action.used = true;
        state.animation.addRun(state.nodeObjects.of(node, line), action, path.conditions(line));
    }

    public void stopAll(Value node, int line) {
        NodeObject stopped = state.nodeObjects.of(node, line);
        stop(run -> run.nodeObject().equals(stopped), true, line);
    }

    /** Stops the first action of a node that has a tag, or each of them. */
    public void stopTagged(Value node, Value tag, boolean each, int line) {
        NodeObject stopped = state.nodeObjects.of(node, line);
        stop(run -> run.nodeObject().equals(stopped) && run.action().hasTag(tag), each, line);
    }

    public void stop(ActionObject action, int line) {
        stop(run -> run.action().equals(action), true, line);
    }

    public void stop(Predicate<FunctionAnimation.Run> test, boolean each, int line) {
        List<FunctionAnimation.Run> runs = state.animation.runs;
        state.limits.spend(runs.size() / 4, line);
        Optional<FunctionAnimation.Run> first = runs.stream().filter(test).findFirst();
        if (first.isPresent()) {
            runs.removeIf(each ? test : first.get()::equals);
            path.noteStop(line);
        }
    }

    /** Follows a call of a setter on the call's owner, and returns whether it is one that can be followed. */
    boolean set(EvaluatedCall call) {
        Optional<ActionType> type = SetterNames.actionOf(call.name());
        if (type.isEmpty()) {
            return false;
        }
        NodeObject node = state.nodeObjects.of(call.owner(), call.line());
        Field<?> field = type.get().writes().orElseThrow().field();
        Map<Field<?>, List<Value>> pairs = state.nodeObjects.pairsOf(node);
        List<Value> before = pairs.getOrDefault(field, SetterActions.UNSET);
        // Most setters are on nodes that nothing animates, so their notes wait until that is known.
        List<Message> doubts = new ArrayList<>();
        Optional<ActionSpec> instant =
                state.notes.divertedTo(doubts, () -> new SetterActions(state, actions).of(call, before));
        if (instant.isEmpty()) {
            return false;
        }
        boolean isPair = SetterActions.setsPair(type.get());
        List<Value> given = isPair ? SetterActions.pairAfter(call, before) : call.arguments();
        if (isPair) {
            pairs.put(field, given);
        }
        Optional<UnaryOperator<NodeSpec>> atRest = atRest(instant.get(), isPair ? given.indexOf(Nil.NIL) : -1)
                .filter(change ->
                        !field.equals(NodeFields.IMAGE) && given.stream().allMatch(NodeActions::hasFirmGuess));
        add(node, field, instant, atRest, call.line(), doubts);
        return true;
    }

    /** Sets a field that no action changes. */
    void setAtRest(Value node, Field<?> field, UnaryOperator<NodeSpec> change, int line) {
        add(state.nodeObjects.of(node, line), field, Optional.empty(), Optional.of(change), line, List.of());
    }

    /** Whether a value is known, or its guess rests on no more than the size of the screen or the place of a node. */
    static boolean hasFirmGuess(Value value) {
        return value instanceof Parts parts
                ? parts.values().stream().allMatch(NodeActions::hasFirmGuess)
                : !(value instanceof UnknownValue unknown) || unknown.factor() == 0;
    }

    /** {@code kept} is the part of a pair that stays as it is, or -1. */
    private static Optional<UnaryOperator<NodeSpec>> atRest(ActionSpec instant, int kept) {
        Field<?> field = instant.type().writes().orElseThrow().field();
        return Optional.of(node -> {
            NodeSpec after = ActionGoals.after(instant, node).orElse(node);
            if (kept < 0 || !node.has(field)) {
                return after;
            }
            Vec2 old = (Vec2) node.get(field);
            return NodeSetters.withPart(after, field, kept == 0, Num.of(kept == 0 ? old.x() : old.y()));
        });
    }

    private void add(
            NodeObject node,
            Field<?> field,
            Optional<ActionSpec> instant,
            Optional<UnaryOperator<NodeSpec>> atRest,
            int line,
            List<Message> doubts) {
        state.limits.spend(ActionObjects.STEPS_A_BLOCK, line);
        atRest.ifPresent(change -> state.nodeObjects.changePose(node, change));
        state.animation.settings.add(
                new NodeSetting(node, field, instant, atRest, state.animation.runCount, path.conditions(line), doubts));
    }

    /** The action of no length that does what a call of a setter does to the call's owner, if there is one. */
    public Optional<ActionSpec> instantOf(EvaluatedCall setter) {
        int axis = SetterNames.axisOf(setter.name());
        if (axis < 0) {
            // A picture takes a frame to set, which must not delay what follows.
            return new SetterActions(state, actions)
                    .of(setter, SetterActions.UNSET)
                    .map(block -> block.is(Catalog.ANIMATE)
                            ? ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, block)
                            : block);
        }
        // The other part depends on what plays before the block, which is known only when its animation is whole.
        Value kept = Num.of(0);
        return setter.argument(0) instanceof Num
                ? new SetterActions(state, actions)
                        .of(setter, List.of(kept, kept))
                        .map(block -> state.implied.ofOneAxis(block, axis, setter.line()))
                : Optional.empty();
    }
}
