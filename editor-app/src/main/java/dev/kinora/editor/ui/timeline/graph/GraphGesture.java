package dev.kinora.editor.ui.timeline.graph;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.PendingEdit;
import dev.kinora.editor.ui.kit.gestures.EditGesture;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.internal.text.Texts;

/** A drag that edits blocks. Each move makes the edit anew from the timeline that it began with, and the stage shows it. */
abstract class GraphGesture extends EditGesture<DragFeedback> {
    static final Texts TEXT = Texts.of(GraphGesture.class);

    /** How near a value or a time must come to another to snap to it. */
    static final double SNAP_PIXELS = 4;

    final GraphView view;
    final EditorState state;
    final Timeline base;
    private final PendingEdit edit;
    private final int frameBefore;

    GraphGesture(GraphView view) {
        this.view = view;
        state = view.state;
        edit = own(state.editing().begin());
        base = state.editing().timeline();
        frameBefore = state.playhead().frame();
    }

    final void show(Edit result) {
        edit.show(result instanceof Edit.Done done ? edit.base().withAnimation(done.animation()) : edit.base());
    }

    /** Takes the playhead to a time at which the stage shows the change, unless it is playing. */
    final void showOnStage(double time) {
        if (!state.playhead().playing().get()) {
            state.playhead().seek(Times.frameReaching(time, base.fps()));
        }
    }

    /** Names the parameters whose declared values the drag has changed. */
    final String changedParameters() {
        return TimelineText.changedParameters(base.animation(), state.editing().animation());
    }

    final Box levelLine(double y) {
        Box box = view.layout().box();
        return new Box(box.x(), Math.rint(y), box.width(), 1);
    }

    @Override
    public void cancel() {
        super.cancel();
        if (!state.playhead().playing().get()) {
            state.playhead().seek(frameBefore);
        }
    }
}
