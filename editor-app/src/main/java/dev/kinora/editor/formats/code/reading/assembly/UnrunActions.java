package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.state.StatementConditions;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.internal.spec.ActionType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An action that the code makes but is not seen to run is an animation of its own, on a placeholder node. */
public final class UnrunActions {
    /** What tells an action from the others of its function, and is the same on every path. */
    private record Making(int line, String variable, ActionType type) {
        static Making of(ActionObject action) {
            return new Making(action.line, action.name, action.core.type());
        }
    }

    private UnrunActions() {}

    /** The animations for one path, less the actions that another path runs or an earlier one has given. */
    public static List<FunctionAnimation> of(FunctionAnimation path, ReaderState state) {
        Set<Making> elsewhere = new HashSet<>();
        for (FunctionAnimation other : path.paths) {
            boolean isEarlier = path.paths.indexOf(other) < path.paths.indexOf(path);
            other.made.stream()
                    .filter(action -> !other.equals(path) && (action.used || isEarlier))
                    .forEach(action -> elsewhere.add(Making.of(action)));
        }
        List<FunctionAnimation> unrun = new ArrayList<>();
        for (ActionObject action : path.made) {
            if (action.used || elsewhere.contains(Making.of(action))) {
                continue;
            }
            // Statements outside any function form one animation.
            if (unrun.isEmpty() || !path.paths.contains(state.animations.get(0))) {
                unrun.add(new FunctionAnimation(action.name.isEmpty() ? path.name : action.name, path.place));
            }
            NodeObject node = state.nodeObjects.of(UnknownValue.named("node"), action.line);
            unrun.get(unrun.size() - 1).addRun(node, action, StatementConditions.certain(action.line));
            if (!state.runsSeen.isEmpty()) {
                state.notes.add(action.line, "not-run");
            }
        }
        return unrun;
    }
}
