package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.ActionSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Reorders the wrappers of an item or track by dragging one of their chips. */
final class ChipGesture extends TimelineGesture {
    private final Spot chip;
    private final List<ActionSpec> wrappers;
    private final List<Spot> siblings;

    ChipGesture(EditorState state, TimelineView view, Spot chip, Pointer press) {
        super(state, view, press);
        Layout layout = view.layout();
        this.chip = chip;
        long owner = layout.timeline().ownerOf(chip.id());
        wrappers = layout.timeline().wrapped(owner).map(Wrapped::wrappers).orElse(List.of());
        siblings = layout.visibleSpots()
                .filter(spot ->
                        spot.part() == Spot.Part.CHIP && layout.timeline().ownerOf(spot.id()) == owner)
                .toList();
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        Spot nearest = siblings.stream()
                .min(Comparator.comparingDouble(spot -> Math.abs(spot.box().centreX() - pointer.x())))
                .orElse(chip);
        List<ActionSpec> order = new ArrayList<>(wrappers);
        int index = indexOf(nearest);
        order.add(index, order.remove(indexOf(chip)));
        Edit result = show(timeline -> WrapperEdits.reorder(timeline, chip.id(), index)
                .then(timeline, (next, owner) -> new Edit.Done(next.animation(), List.of(chip.id()))));
        String caption = order.stream().map(ActionStyle::summary).collect(Collectors.joining(" › "));
        return DragFeedback.of(result, caption).withoutAutoScroll();
    }

    private int indexOf(Spot spot) {
        return wrappers.stream().map(ActionSpec::id).toList().indexOf(spot.id());
    }

    @Override
    protected String undoLabel() {
        return TEXT.get("step.reorder");
    }
}
