package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.DropPlace;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.DragFeedback.Kind;
import dev.kinora.editor.ui.timeline.view.DragFeedback.Mark;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Drags the selection by one of its items, or a node's tracks by their bar. */
final class MoveBlocksGesture extends TimelineGesture {
    private final Spot pressed;
    private final Set<Long> ids;
    private final Snapping snapping;
    private final GroupOpener opener;
    private final double start;
    private final double length;
    private final double earliest;
    private boolean copying;

    MoveBlocksGesture(EditorState state, TimelineView view, Spot pressed, Collection<Long> ids, Pointer press) {
        super(state, view, press);
        this.pressed = pressed;
        this.ids = new LinkedHashSet<>(ids);
        snapping = view.snapping(ids);
        opener = new GroupOpener(view);
        view.freezeRows();
        start = pressed.item().map(Item::start).orElseGet(pressed.row()::start);
        length = pressed.item().map(Item::end).orElseGet(pressed.row()::end) - start;
        earliest = start
                - base().outermost(ids).stream().mapToDouble(Item::start).min().orElse(start);
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        copying = pointer.shortcut();
        Layout layout = view.frozenLayout();
        double wanted = Math.max(earliest, draggedTime(start, pointer));
        Snapping.Snap snap = snap(snapping, wanted, length, pointer);
        double to = Math.max(earliest, snap.time());
        Set<Long> moved = copying ? Set.of() : ids;
        Optional<DropPlace> place = pressed.item().flatMap(item -> DropPlace.at(layout, pointer.x(), pointer.y(), ids));
        place.ifPresent(found -> opener.hover(layout, found));
        Destination destination = place.map(this::destination).orElse(new Destination.OwnLane());
        Edit result = show(timeline -> Moving.move(
                timeline, new Moving.Move(ids, pressed.id(), to - start, destination, ripples(pointer), copying)));

        boolean inserts = destination instanceof Destination.Beside;
        boolean pushes = ripples(pointer) && destination instanceof Destination.OwnLane && to > start;
        boolean shown = view.showResult(result instanceof Edit.Done && !inserts);
        DragFeedback feedback = place.filter(found -> !pushes)
                .map(found -> DropFeedback.of(result, layout, found, to, to + length, moved))
                .orElseGet(() -> DragFeedback.of(result, TimelineText.time(to, view.clock())));
        if (shown) {
            return DragFeedback.of(feedback.caption()).with(snap, layout);
        }
        feedback = feedback.with(vacated(layout, moved));
        return inserts
                ? feedback
                : feedback.with(floating(layout, to - start, place)).with(snap, layout);
    }

    private Destination destination(DropPlace place) {
        Item item = pressed.items().get(0);
        Destination ownLane =
                new Destination.InLane(item.container().id(), item.lane().index());
        Destination ownNode = new Destination.OnNode(item.track().target());
        Destination found = place.destination();
        return found.equals(ownLane) || found.equals(ownNode) ? new Destination.OwnLane() : found;
    }

    private static List<Mark> vacated(Layout layout, Set<Long> moved) {
        return layout.visibleSpots()
                .filter(spot -> (spot.isBlock() || spot.part() == Spot.Part.SOUND) && moved.contains(spot.id()))
                .map(spot -> new Mark(Kind.VACATED, spot.box(), null))
                .toList();
    }

    /** Floating copies of the dragged blocks. They are shown instead of the result when that would shift the rows. */
    private List<Mark> floating(Layout layout, double by, Optional<DropPlace> place) {
        double right = by * layout.axis().scale();
        if (place.isEmpty()) {
            Box bar = layout.barBox(layout.rows().indexOf(pressed.row().node()), start + by, start + by + length);
            return List.of(new Mark(Kind.FLOATING, bar, null));
        }
        Item pressedItem = pressed.items().get(0);
        List<Mark> marks = new ArrayList<>();
        layout.visibleSpots()
                .filter(spot -> spot.isBlock() && ids.contains(spot.id()) && spot.id() != pressedItem.id())
                .forEach(spot -> {
                    Item item = spot.items().get(0);
                    int rows = item.lane().equals(pressedItem.lane())
                            ? place.get().row() - layout.rows().indexOf(pressedItem)
                            : 0;
                    int row = layout.rows().indexOf(item);
                    Box box = spot.box()
                            .moved(
                                    right,
                                    layout.rowBox(row + rows).y()
                                            - layout.rowBox(row).y());
                    marks.add(new Mark(Kind.FLOATING, box, item.core()));
                });
        double end = pressedItem.span().passEnd() + by + layout.heardFor(pressedItem.core());
        marks.add(new Mark(Kind.FLOATING, layout.blockBox(place.get().row(), start + by, end), pressedItem.core()));
        return marks;
    }

    @Override
    public void commit() {
        end();
        super.commit();
    }

    @Override
    protected String undoLabel() {
        return TEXT.get(copying ? "step.copy" : "step.move");
    }

    @Override
    public void cancel() {
        end();
        super.cancel();
    }

    private void end() {
        opener.stop();
        view.unfreezeRows();
    }
}
