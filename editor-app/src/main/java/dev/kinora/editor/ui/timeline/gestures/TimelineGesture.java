package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.effects.BurstEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.PendingEdit;
import dev.kinora.editor.ui.kit.gestures.EditGesture;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A gesture that edits the timeline. Each move makes the edit anew, from the timeline that the drag began with. */
abstract class TimelineGesture extends EditGesture<DragFeedback> {
    static final Texts TEXT = Texts.of(TimelineGesture.class);

    final EditorState state;
    final TimelineView view;
    private final double pressTime;
    private Timeline base;
    private @Nullable PendingEdit edit;
    private @Nullable Edit last;

    TimelineGesture(EditorState state, TimelineView view, Pointer press) {
        this.state = state;
        this.view = view;
        pressTime = view.axis().time(press.x());
        base = state.editing().timeline();
    }

    final Timeline base() {
        return base;
    }

    /** A time, moved by as many seconds as the pointer has moved since the press. */
    final double draggedTime(double time, Pointer pointer) {
        return time + view.axis().time(pointer.x()) - pressTime;
    }

    /** Shift inverts the Ripple switch. */
    final boolean ripples(Pointer pointer) {
        return state.ripple().get() != pointer.shift();
    }

    /** Alt turns snapping off. */
    final Snapping.Snap snap(Snapping snapping, double start, double length, Pointer pointer) {
        return pointer.alt() ? Snapping.free(start) : snapping.snap(start, length, view.axis());
    }

    /** Previews an edit of {@link #base()}, and returns it. */
    final Edit show(Function<Timeline, Edit> change) {
        return showWithNode(timeline -> new BurstEdits.Change(change.apply(timeline), Optional.empty()));
    }

    /** Like {@link #show}, for an edit that may change an emitter too. */
    final Edit showWithNode(Function<Timeline, BurstEdits.Change> change) {
        if (edit == null) {
            edit = own(state.editing().begin());
            // A key may have made an edit since the press.
            base = state.editing().timeline();
        }
        BurstEdits.Change made = change.apply(base);
        last = made.edit();
        edit.show(edit.base().after(made));
        return last;
    }

    @Override
    public void commit() {
        super.commit();
        if (last instanceof Edit.Refused refusal) {
            state.notice(refusal.reason());
        }
    }
}
