package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.List;

/** Drags the loop handle of an item or a track, in whole passes. */
final class RepeatGesture extends TimelineGesture {
    private final long id;
    private final int times;
    private final double pass;

    RepeatGesture(EditorState state, TimelineView view, Spot handle, Pointer press) {
        super(state, view, press);
        id = handle.id();
        StageSpan span = handle.span();
        times = base().wrapped(id)
                .flatMap(wrapped -> wrapped.find(Catalog.REPEAT))
                .map(repeat -> repeat.get(Fields.TIMES))
                .orElse(1);
        pass = times == 0 ? span.pass() : span.pass() * span.passes() / times;
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        int wanted = (int) Math.max(1, Math.min(Fields.MAX_COUNT, times + Math.rint(draggedTime(0, pointer) / pass)));
        return DragFeedback.of(
                show(timeline -> WrapperEdits.setRepeats(timeline, List.of(id), wanted, ripples(pointer))),
                TEXT.get("caption.times", wanted));
    }

    @Override
    protected String undoLabel() {
        return TEXT.get("step.repeat");
    }
}
