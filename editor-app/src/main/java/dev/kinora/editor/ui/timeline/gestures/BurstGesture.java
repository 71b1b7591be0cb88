package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.effects.BurstEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;

/** Drags an emitter's burst, or one of its ends. */
final class BurstGesture extends TimelineGesture {
    private final Spot.Part part;
    private final Burst burst;
    private final Set<Long> selected;
    private final Snapping snapping;
    private final boolean toggles;
    private boolean copying;

    BurstGesture(EditorState state, TimelineView view, Spot spot, Pointer press) {
        super(state, view, press);
        part = spot.part();
        burst = view.layout().burstOf(spot);
        toggles = press.shortcut() || press.shift();
        if (!toggles && !view.isSelected(burst)) {
            view.select(burst);
        }
        selected = view.isSelected(burst) ? state.editing().selection().blocks() : Set.of();
        snapping = view.snapping(
                Stream.concat(burst.markers().stream(), selected.stream()).toList());
    }

    @Override
    public void click(MouseEvent release) {
        if (!toggles || burst.fromRest()) {
            view.select(burst);
        } else {
            state.editing()
                    .selectBlocks(
                            SpotSelection.toggled(state.editing().selection().blocks(), burst.markers()));
        }
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        return part == Spot.Part.BURST_STOP ? dragStop(pointer) : dragStart(pointer);
    }

    private DragFeedback dragStart(Pointer pointer) {
        boolean whole = part == Spot.Part.BURST;
        copying = whole && pointer.shortcut();
        double length = whole && Double.isFinite(burst.stop()) ? burst.stop() - burst.start() : 0;
        Snapping.Snap snap = snap(snapping, Math.max(0, draggedTime(burst.start(), pointer)), length, pointer);
        double time = snap.time();
        Edit result = showWithNode(timeline -> copying
                ? BurstEdits.copy(timeline, burst, time)
                : whole
                        ? BurstEdits.move(timeline, burst, time, selected)
                        : BurstEdits.setStart(timeline, burst, time));
        return DragFeedback.of(result, TEXT.get("burst.starts", TimelineText.time(time, view.clock())))
                .with(snap, view.layout());
    }

    private DragFeedback dragStop(Pointer pointer) {
        double wanted = Double.isFinite(burst.stop())
                ? draggedTime(burst.stop(), pointer)
                : view.axis().time(pointer.x());
        Snapping.Snap snap = snap(snapping, Math.max(0, wanted), 0, pointer);
        Edit result = showWithNode(timeline -> BurstEdits.setStop(timeline, burst, snap.time()));
        double seconds = Math.max(1 / view.fps(), snap.time() - burst.start());
        String caption = seconds < burst.longest()
                ? TEXT.get("burst.lasts", TimelineText.length(seconds, view.fps()))
                : TEXT.get("burst.longest", NumberText.format(burst.longest()));
        return DragFeedback.of(result, caption).with(snap, view.layout());
    }

    @Override
    protected String undoLabel() {
        return TEXT.get(copying ? "step.addBurst" : "step.burst");
    }
}
