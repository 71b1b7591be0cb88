package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;

/** Drags the loop handle of an item or a track, in whole passes. */
final class RepeatGesture implements Gesture {
    private static final Texts TEXT = Texts.of(RepeatGesture.class);

    private final EditorState state;
    private final TimelineView view;
    private final long id;
    private final EditDrag edit;
    private final double pressTime;
    private final int times;
    private final double pass;

    RepeatGesture(EditorState state, TimelineView view, Spot handle, Pointer press) {
        this.state = state;
        this.view = view;
        id = handle.id();
        edit = new EditDrag(state);
        pressTime = view.axis().time(press.x());
        StageSpan span = handle.item()
                .map(Item::span)
                .orElseGet(() -> handle.row().tracks().get(0).span());
        times = edit.base()
                .wrapped(id)
                .flatMap(wrapped -> wrapped.find(Catalog.REPEAT))
                .map(repeat -> repeat.get(Fields.TIMES))
                .orElse(1);
        pass = times == 0 ? span.pass() : span.pass() * span.passes() / times;
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        int wanted = (int) Math.max(
                1, Math.min(Fields.MAX_COUNT, times + Math.rint((view.axis().time(pointer.x()) - pressTime) / pass)));
        return DragFeedback.of(
                edit.show(timeline -> WrapperEdits.setRepeats(timeline, List.of(id), wanted, pointer.ripples(state))),
                TEXT.get("caption.times", wanted));
    }

    @Override
    public void release() {
        edit.commit(TEXT.get("step.repeat"));
    }

    @Override
    public void cancel() {
        edit.cancel();
    }
}
