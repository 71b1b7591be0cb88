package dev.kinora.editor.ui.timeline.graph;

import dev.kinora.editor.edit.graph.EaseHandles;
import dev.kinora.editor.edit.graph.GraphLayout;
import dev.kinora.editor.edit.graph.GraphSegment;
import dev.kinora.editor.edit.graph.GraphSpot;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.internal.spec.Quad;

/** Drags a handle of a block's ease. It snaps level with its key, which Shift forces and Alt suspends. */
final class HandleGesture extends GraphGesture {
    private final GraphSpot.OnHandle held;
    private final Pointer press;
    private final GraphLayout layout;

    HandleGesture(GraphView view, GraphSpot.OnHandle held, Pointer press) {
        super(view);
        this.held = held;
        this.press = press;
        layout = view.layout();
        GraphSegment block = held.block();
        if (state.playhead().isAtRest() || !block.covers(state.playhead().seconds())) {
            showOnStage((block.start() + block.end()) / 2);
        }
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        double time = view.time.axis().time(pointer.x() + held.x() - press.x());
        double y = pointer.y() + held.y() - press.y();
        boolean level = pointer.shift() || (!pointer.alt() && Math.abs(y - held.keyY()) <= SNAP_PIXELS);
        double value = layout.value(held.curve().property(), level ? held.keyY() : y);
        Quad handles = EaseHandles.moved(held.handles(), held.second(), held.curve(), held.block(), time, value);
        Edit result = EaseHandles.set(base, held.block().id(), handles);
        show(result);
        DragFeedback feedback = DragFeedback.of(result, GraphStyle.handles(handles));
        return level ? feedback.with(DragFeedback.Kind.SNAP, levelLine(held.keyY())) : feedback;
    }

    @Override
    protected String undoLabel() {
        return TEXT.get("step.shape");
    }
}
