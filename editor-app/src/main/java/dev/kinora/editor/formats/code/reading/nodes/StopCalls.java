package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.state.UnfollowedUse;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the calls that stop actions, on a node or on the action manager. */
record StopCalls(ReaderState state, NodeActions nodeActions) {
    private enum Scope {
        NODE,
        ACTION,
        FIRST_TAGGED,
        EACH_TAGGED,
        EVERYTHING
    }

    private static final Map<String, Scope> OF_NODES = Map.of(
            "stopAllActions", Scope.NODE,
            "stopAction", Scope.ACTION,
            "stopActionByTag", Scope.FIRST_TAGGED,
            "stopAllActionsByTag", Scope.EACH_TAGGED);

    /** These take the node last. */
    private static final Map<String, Scope> OF_MANAGER = Map.of(
            "removeAllActionsFromTarget", Scope.NODE,
            "removeAction", Scope.ACTION,
            "removeActionByTag", Scope.FIRST_TAGGED,
            "removeAllActionsByTag", Scope.EACH_TAGGED,
            "removeAllActions", Scope.EVERYTHING);

    static boolean isStop(String word) {
        return OF_NODES.containsKey(word) || OF_MANAGER.containsKey(word);
    }

    /** Returns whether the call is a stop that could be followed. */
    boolean follow(EvaluatedCall call) {
        Scope scope = OF_NODES.getOrDefault(call.name(), OF_MANAGER.get(call.name()));
        if (scope == null) {
            return false;
        }
        int line = call.line();
        Value node = OF_NODES.containsKey(call.name()) ? call.owner() : call.argument(scope == Scope.NODE ? 0 : 1);
        Value first = call.argument(0);
        if (scope == Scope.NODE) {
            nodeActions.stopAll(node, line);
        } else if (scope == Scope.EVERYTHING) {
            nodeActions.stop(run -> true, true, line);
        } else if (scope == Scope.ACTION && first instanceof ActionObject action) {
            nodeActions.stop(action, line);
        } else if (scope != Scope.ACTION
                && runsOn(node, line).anyMatch(run -> run.action().hasTag(first))) {
            nodeActions.stopTagged(node, first, scope == Scope.EACH_TAGGED, line);
        } else if (runsOn(node, line).anyMatch(run -> scope == Scope.ACTION || mayHaveTag(run.action(), first))) {
            return false;
        }
        state.animation.stops.add(
                new UnfollowedUse(call.syntax(), line, call.name(), state.nodeObjects.of(node, line), ""));
        return true;
    }

    /** What {@code getActionByTag} gives, if the function has run such an action. */
    Optional<Value> tagged(EvaluatedCall call) {
        return runsOn(call.owner(), call.line())
                .map(FunctionAnimation.Run::action)
                .filter(action -> action.hasTag(call.argument(0)))
                .<Value>map(action -> action)
                .findFirst();
    }

    private static boolean mayHaveTag(ActionObject action, Value tag) {
        return !action.tagName.isEmpty() || (action.tag.isPresent() && !(tag instanceof Num));
    }

    private Stream<FunctionAnimation.Run> runsOn(Value node, int line) {
        NodeObject running = state.nodeObjects.of(node, line);
        state.limits.spend(state.animation.runs.size() / 16, line);
        return state.animation.runs.stream().filter(run -> run.nodeObject().equals(running));
    }
}
