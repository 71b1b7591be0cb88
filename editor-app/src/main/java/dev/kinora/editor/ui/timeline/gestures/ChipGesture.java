package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Drags a wrapper's chip to another place among its fellows. */
final class ChipGesture implements Gesture {
    private static final Texts TEXT = Texts.of(ChipGesture.class);

    private final Spot chip;
    private final EditDrag edit;
    private final List<ActionSpec> wrappers;
    private final List<Spot> fellows;

    ChipGesture(EditorState state, Layout layout, Spot chip) {
        this.chip = chip;
        edit = new EditDrag(state);
        long owner = layout.timeline().ownerOf(chip.id());
        wrappers = layout.timeline().wrapped(owner).map(Wrapped::wrappers).orElse(List.of());
        fellows = layout.visibleSpots()
                .filter(spot ->
                        spot.part() == Spot.Part.CHIP && layout.timeline().ownerOf(spot.id()) == owner)
                .toList();
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        Spot nearest = fellows.stream()
                .min(Comparator.comparingDouble(spot -> Math.abs(spot.box().centreX() - pointer.x())))
                .orElse(chip);
        List<ActionSpec> order = new ArrayList<>(wrappers);
        int index = indexOf(nearest);
        order.add(index, order.remove(indexOf(chip)));
        Edit result = edit.show(timeline -> WrapperEdits.reorder(timeline, chip.id(), index)
                .then(timeline, (next, owner) -> new Edit.Done(next.animation(), List.of(chip.id()))));
        return DragFeedback.of(result, order.stream().map(ActionStyle::summary).collect(Collectors.joining(" › ")));
    }

    private int indexOf(Spot spot) {
        return wrappers.stream().map(ActionSpec::id).toList().indexOf(spot.id());
    }

    @Override
    public void release() {
        edit.commit(TEXT.get("step.reorder"));
    }

    @Override
    public void cancel() {
        edit.cancel();
    }

    @Override
    public boolean scrolls() {
        return false;
    }
}
