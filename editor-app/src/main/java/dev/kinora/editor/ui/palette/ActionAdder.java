package dev.kinora.editor.ui.palette;

import dev.kinora.editor.edit.timeline.DefaultActions;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.motions.MotionManaging;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Adds an action of a type to the selected nodes at the playhead, or wraps the selected blocks in it. */
final class ActionAdder {
    private static final Texts TEXT = Texts.of(ActionAdder.class);

    private final EditorState state;

    ActionAdder(EditorState state) {
        this.state = state;
    }

    boolean hasNodes() {
        return !state.editing().selection().nodes().isEmpty();
    }

    private List<NodeSpec> applicableNodes(ActionType type) {
        return Selected.nodes(state.editing()).stream()
                .filter(node -> node.descriptor().meets(type.needs()))
                .toList();
    }

    /** Why the type cannot be added, if nodes are selected and it fits none of them. */
    Optional<String> refusal(ActionType type) {
        return hasNodes() && applicableNodes(type).isEmpty()
                ? Optional.of(TEXT.get("needs." + type.needs(), ActionStyle.title(type)))
                : Optional.empty();
    }

    /** What an entry does, or why it cannot be added. */
    String about(PaletteEntry entry) {
        if (entry instanceof PaletteEntry.OfType action) {
            return refusal(action.type()).orElse(ActionStyle.description(action.type()));
        }
        if (entry instanceof PaletteEntry.BuiltIn builtIn) {
            return builtIn.about();
        }
        return entry instanceof PaletteEntry.OfMotion motion
                ? TEXT.get("motion.about", MotionManaging.uses(motion.uses()))
                : "";
    }

    /** The motion that an entry adds, if it is no type of action. */
    Optional<MotionSpec> motionOf(PaletteEntry entry) {
        if (entry instanceof PaletteEntry.BuiltIn builtIn) {
            return Optional.of(builtIn.motion());
        }
        return entry instanceof PaletteEntry.OfMotion motion
                ? state.editing().document().motions().find(motion.name())
                : Optional.empty();
    }

    void add(ActionType type) {
        add(type, UnaryOperator.identity());
    }

    void add(ActionType type, UnaryOperator<ActionSpec> adjust) {
        List<NodeSpec> nodes = applicableNodes(type);
        if (nodes.isEmpty()) {
            state.notice(refusal(type).orElse(TEXT.get("selectFirst")));
            return;
        }
        Set<Long> selected = state.editing().selection().blocks();
        Function<NodeSpec, ActionSpec> newAction = node -> adjust.apply(DefaultActions.of(
                type, state.posing().shown(node), state.editing().document()));
        state.editTimeline(
                TEXT.get("step", ActionStyle.title(type)),
                timeline -> type.isWrapper() && !selected.isEmpty()
                        ? WrapperEdits.wrap(timeline, Selected.owners(state.editing()), newAction.apply(nodes.get(0)))
                        : addToEach(timeline, nodes, newAction, selected));
    }

    private Edit addToEach(
            Timeline start, List<NodeSpec> nodes, Function<NodeSpec, ActionSpec> newAction, Set<Long> selected) {
        Timeline timeline = start;
        List<Long> added = new ArrayList<>();
        int frame = Math.max(0, state.playhead().frame());
        for (NodeSpec node : nodes) {
            Edit edit = Insertion.atPlayhead(timeline, node.id(), newAction.apply(node), frame, selected);
            if (!(edit instanceof Edit.Done done)) {
                return edit;
            }
            added.addAll(done.selection());
            timeline = timeline.next(done.animation());
        }
        return new Edit.Done(timeline.animation(), added);
    }
}
