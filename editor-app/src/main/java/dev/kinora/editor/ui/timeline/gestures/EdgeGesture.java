package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Drags the edge of one item, or stretches several by their outer edge. */
final class EdgeGesture extends TimelineGesture {
    private final boolean end;
    private final Collection<Long> ids;
    private final Snapping snapping;
    private final double edge;
    private final double pivot;
    private final Optional<Item> singleItem;

    /** An outer edge of the selection stretches all of it. Any other edge resizes only its own item. */
    EdgeGesture(EditorState state, TimelineView view, Spot spot, Collection<Long> selection, Pointer press) {
        super(state, view, press);
        end = spot.part() == Spot.Part.END_EDGE;
        List<Item> items = base().outermost(selection);
        double first = items.stream().mapToDouble(Item::start).min().orElse(0);
        double last = spot.items().isEmpty()
                ? spot.row().end()
                : items.stream().mapToDouble(Item::end).max().orElse(0);
        edge = spot.item()
                .map(item -> end ? item.span().passEnd() : item.start())
                .orElse(end ? last : first);
        pivot = end ? first : last;
        singleItem = spot.item().filter(item -> items.size() < 2 || !Times.same(edge, end ? last : first));
        ids = singleItem.isPresent() ? List.of(spot.id()) : selection;
        snapping = view.snapping(ids);
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        Snapping.Snap snap = snap(snapping, Math.max(0, draggedTime(edge, pointer)), 0, pointer);
        return singleItem
                .map(item -> resize(item.id(), snap.time(), pointer))
                .orElseGet(() -> stretch(snap.time()))
                .with(snap, view.layout());
    }

    private DragFeedback resize(long id, double time, Pointer pointer) {
        Edit result = show(timeline ->
                end ? Resizing.dragEnd(timeline, id, time, ripples(pointer)) : Resizing.dragStart(timeline, id, time));
        Optional<Item> resized = state.editing().timeline().item(id);
        double length = resized.map(item -> item.span().pass()).orElse(0.0);
        return DragFeedback.of(result, caption("caption.lasts", length));
    }

    private DragFeedback stretch(double time) {
        double factor = Math.max(0, (time - pivot) / (edge - pivot));
        Edit result = show(timeline -> Resizing.stretch(timeline, ids, pivot, factor));
        List<Item> items = state.editing().timeline().outermost(ids);
        double length = items.stream().mapToDouble(Item::end).max().orElse(0)
                - items.stream().mapToDouble(Item::start).min().orElse(0);
        return DragFeedback.of(result, caption("caption.stretch", length));
    }

    private String caption(String key, double length) {
        return TEXT.get(key, TimelineText.length(length, view.fps()))
                + TimelineText.changedParameters(
                        base().animation(), state.editing().animation());
    }

    @Override
    protected String undoLabel() {
        return TEXT.get(singleItem.isPresent() ? "step.resize" : "step.stretch");
    }
}
