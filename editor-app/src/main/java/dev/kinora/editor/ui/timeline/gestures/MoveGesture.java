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
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Drags the selection by one of its items, or a node's tracks by their bar. */
final class MoveGesture implements Gesture {
    private static final Texts TEXT = Texts.of(MoveGesture.class);

    private final EditorState state;
    private final TimelineView view;
    private final Spot grabbed;
    private final Set<Long> ids;
    private final Runnable clicked;
    private final EditDrag edit;
    private final Snapping snapping;
    private final GroupOpener opener;
    private final double start;
    private final double length;
    private final double pressTime;
    private final double earliest;
    private boolean moving;
    private boolean copying;

    MoveGesture(
            EditorState state, TimelineView view, Spot grabbed, Collection<Long> ids, Pointer press, Runnable clicked) {
        this.state = state;
        this.view = view;
        this.grabbed = grabbed;
        this.ids = new LinkedHashSet<>(ids);
        this.clicked = clicked;
        edit = new EditDrag(state);
        snapping = view.snapping(ids);
        opener = new GroupOpener(view);
        start = grabbed.item().map(Item::start).orElseGet(grabbed.row()::start);
        length = grabbed.item().map(Item::end).orElseGet(grabbed.row()::end) - start;
        pressTime = view.axis().time(press.x());
        earliest = start
                - edit.base().outermost(ids).stream()
                        .mapToDouble(Item::start)
                        .min()
                        .orElse(start);
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        if (!moving) {
            moving = true;
            view.hold();
        }
        copying = pointer.shortcut();
        Layout layout = view.heldLayout();
        double wanted = Math.max(earliest, start + layout.axis().time(pointer.x()) - pressTime);
        Snapping.Snap snap = pointer.snap(snapping, wanted, length, layout.axis());
        double to = Math.max(earliest, snap.time());
        Set<Long> lifted = copying ? Set.of() : ids;
        Optional<DropPlace> place = grabbed.item().flatMap(item -> DropPlace.at(layout, pointer.x(), pointer.y(), ids));
        place.ifPresent(found -> opener.hover(layout, found));
        Destination destination = place.map(this::destination).orElse(new Destination.OwnLane());
        Edit result = edit.show(timeline -> Moving.move(
                timeline,
                new Moving.Move(ids, grabbed.id(), to - start, destination, pointer.ripples(state), copying)));

        boolean inserts = destination instanceof Destination.Beside;
        boolean pushes = pointer.ripples(state) && destination instanceof Destination.OwnLane && to > start;
        boolean shown = view.showResult(result instanceof Edit.Done && !inserts);
        DragFeedback feedback = place.filter(found -> !pushes)
                .map(found -> DropFeedback.of(result, layout, found, to, to + length, lifted))
                .orElseGet(() -> DragFeedback.of(result, TimelineText.time(to, view.fps())));
        if (shown) {
            return DragFeedback.of(feedback.caption()).with(snap, layout);
        }
        feedback = feedback.with(vacated(layout, lifted));
        return inserts
                ? feedback
                : feedback.with(floating(layout, to - start, place)).with(snap, layout);
    }

    private Destination destination(DropPlace place) {
        Item item = grabbed.items().get(0);
        boolean stays = place.destination()
                        .equals(new Destination.InLane(
                                item.container().id(), item.lane().index()))
                || place.destination()
                        .equals(new Destination.OnNode(item.track().target()));
        return stays ? new Destination.OwnLane() : place.destination();
    }

    private static List<DragFeedback.Mark> vacated(Layout layout, Set<Long> lifted) {
        return layout.visibleSpots()
                .filter(spot -> spot.part() == Spot.Part.BLOCK && !spot.ghost() && lifted.contains(spot.id()))
                .map(spot -> new DragFeedback.Mark(DragFeedback.Kind.VACATED, spot.box(), null))
                .toList();
    }

    /** Copies of what is dragged, for when the result would move the rows and so cannot show. */
    private List<DragFeedback.Mark> floating(Layout layout, double by, Optional<DropPlace> place) {
        double right = by * layout.axis().scale();
        if (place.isEmpty()) {
            Box bar = layout.blockBox(layout.rows().indexOf(grabbed.row().node()), start + by, start + by + length);
            return List.of(new DragFeedback.Mark(DragFeedback.Kind.FLOATING, bar, null));
        }
        Item held = grabbed.items().get(0);
        List<DragFeedback.Mark> marks = new ArrayList<>();
        layout.visibleSpots()
                .filter(spot -> spot.part() == Spot.Part.BLOCK
                        && !spot.ghost()
                        && ids.contains(spot.id())
                        && spot.id() != held.id())
                .forEach(spot -> {
                    Item item = spot.items().get(0);
                    int rows = item.lane().equals(held.lane())
                            ? place.get().row() - layout.rows().indexOf(held)
                            : 0;
                    marks.add(new DragFeedback.Mark(
                            DragFeedback.Kind.FLOATING,
                            spot.box().moved(right, rows * Layout.ROW_HEIGHT),
                            item.core()));
                });
        marks.add(new DragFeedback.Mark(
                DragFeedback.Kind.FLOATING,
                layout.blockBox(place.get().row(), start + by, held.span().passEnd() + by),
                held.core()));
        return marks;
    }

    @Override
    public void release() {
        end();
        edit.commit(TEXT.get(copying ? "step.copy" : "step.move"));
    }

    @Override
    public void click() {
        clicked.run();
    }

    @Override
    public void cancel() {
        end();
        edit.cancel();
    }

    private void end() {
        opener.stop();
        view.letGo();
    }
}
