package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.ActionSpec;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What any vocabulary can do to a node at the place that is being read: run an action, stop actions, or set a start
 * value. A node is any value that stands for one, and nil is the object whose method is being read.
 */
record NodeActions(ReaderState state, ControlFlow flow, ActionObjects actions) {
    void run(Value node, ActionObject action, int line) {
        action.used = true;
        flow.noteIfUncertain(line);
        state.animation.runs.add(new FunctionAnimation.Run(state.nodeObjects.of(node, line), action));
    }

    void stopAll(Value node, int line) {
        NodeObject stopped = state.nodeObjects.of(node, line);
        state.animation.runs.removeIf(run -> run.nodeObject().equals(stopped));
    }

    /** Stops the first action of a node that has a tag, or each of them. */
    void stopTagged(Value node, int tag, boolean each, int line) {
        NodeObject stopped = state.nodeObjects.of(node, line);
        state.animation.runs.stream()
                .filter(run ->
                        run.nodeObject().equals(stopped) && run.action().tag.equals(OptionalInt.of(tag)))
                .limit(each ? Long.MAX_VALUE : 1)
                .toList()
                .forEach(state.animation.runs::remove);
    }

    void stop(ActionObject action, int line) {
        state.limits.spend(state.animation.runs.size(), line);
        state.animation.runs.removeIf(run -> run.action().equals(action));
    }

    /** Sets a value at once, by an action of no length such as {@link #instantOf} gives. */
    void setStart(Value node, ActionSpec instant, int line) {
        run(node, actions.create(instant, line), line);
    }

    /** The action of no length that does what a call of a setter does to the call's owner, if there is one. */
    Optional<ActionSpec> instantOf(EvaluatedCall setter) {
        return new SetterActions(state, actions).of(setter);
    }
}
