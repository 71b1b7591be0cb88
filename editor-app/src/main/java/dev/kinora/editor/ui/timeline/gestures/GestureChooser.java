package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.gestures.ClickOrDrag;
import dev.kinora.editor.ui.kit.gestures.Gesture;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.commands.BlockCommands;
import dev.kinora.editor.ui.timeline.commands.BurstCommands;
import dev.kinora.editor.ui.timeline.painting.ButtonPainter;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.editor.ui.timeline.view.TrackSwitch;
import dev.kinora.internal.spec.Catalog;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Decides what a press on the timeline does. */
public final class GestureChooser {

    private final WindowServices window;
    private final EditorState state;
    private final Editing editing;
    private final TimelineView view;
    private final SpotSelection selection;

    /** Whether the previous click toggled an endless loop, so that the rest of a double click must be ignored. */
    private boolean toggledLoop;

    public GestureChooser(WindowServices window, TimelineView view) {
        this.window = window;
        this.state = window.state();
        this.editing = state.editing();
        this.view = view;
        this.selection = new SpotSelection(editing, view);
    }

    /** Applies the immediate effect of a press, such as selecting, and returns the gesture that handles the rest. */
    Gesture<DragFeedback> press(MouseEvent event) {
        Pointer pointer = Pointer.of(event);
        boolean doubleClick = event.getClickCount() == 2 && !pointer.shortcut();
        boolean repeatClick = event.getClickCount() > 1;
        toggledLoop &= repeatClick;
        if (toggledLoop) {
            return DragFeedback.NO_GESTURE;
        }
        if (event.getButton() == MouseButton.MIDDLE) {
            return pan(pointer);
        }
        if (LoopRangeGesture.isOnStrip(pointer)) {
            if (doubleClick) {
                state.playhead().setLoopRange(null);
            }
            return new LoopRangeGesture(state.playhead(), view, pointer);
        }
        if (scrubs(pointer)) {
            state.playhead().seek(pointer.x() < TimeAxis.LEFT ? Playhead.REST : view.frameAt(pointer.x()));
            return this::scrub;
        }
        Optional<Spot> found =
                view.layout().at(pointer.x(), pointer.y(), spot -> acceptsPress(spot, pointer, repeatClick));
        if (found.isEmpty()) {
            return pointer.x() < TimeAxis.LEFT
                    ? DragFeedback.NO_GESTURE
                    : new SelectBlocksGesture(editing, view, Optional.empty(), pointer);
        }
        Spot spot = found.get();
        boolean onBlock = !spot.items().isEmpty() || spot.part() == Spot.Part.BAR;
        // Shift extends the selection on a click, and ripples on a drag.
        return onBlock && pointer.shift() && !pointer.shortcut()
                ? new ClickOrDrag<>(release -> selection.extend(spot), () -> pressSpot(spot, event, false))
                : pressSpot(spot, event, doubleClick);
    }

    /** A block's ∞ button appears on the first click, so it ignores the second click of two, and Ctrl+click. */
    private boolean acceptsPress(Spot spot, Pointer pointer, boolean repeatClick) {
        boolean comesWithSelection =
                spot.part() == Spot.Part.FOREVER && !spot.items().isEmpty();
        return ButtonPainter.isOffered(editing, spot) && !(comesWithSelection && (repeatClick || pointer.shortcut()));
    }

    private Gesture<DragFeedback> pressSpot(Spot spot, MouseEvent event, boolean doubleClick) {
        Pointer pointer = Pointer.of(event);
        view.deselectRestBurst();
        Row row = spot.row();
        return switch (spot.part()) {
            case SPACE, LABEL ->
                doubleClick && view.layout().rows().showsBursts(row)
                        ? runAtOnce(() -> BurstCommands.add(state, row.node(), view.frameAt(pointer.x())))
                        : new SelectBlocksGesture(editing, view, Optional.of(row.node()), pointer);
            case BURST, BURST_START, BURST_STOP ->
                spot.ghost()
                        ? runAtOnce(() -> editing.select(Selection.ofNode(row.node())))
                        : new BurstGesture(state, view, spot, pointer);
            case HEADER -> runAtOnce(() -> selection.pressHeader(row, pointer, doubleClick));
            case FOLD -> runAtOnce(() -> view.toggleFolds(List.of(row.node())));
            case MUTE -> runAtOnce(() -> TrackSwitch.MUTE.toggle(state.preview(), row.switchedIds()));
            case SOLO -> runAtOnce(() -> TrackSwitch.SOLO.toggle(state.preview(), row.switchedIds()));
            case OPENER -> button(spot, pointer, () -> view.toggleGroup(spot.id()));
            case FOREVER ->
                button(spot, pointer, () -> {
                    toggledLoop = true;
                    BlockCommands.toggleForever(state, List.of(spot.id()));
                });
            case BADGE -> button(spot, pointer, () -> showProblems(spot, event));
            case BLOCK, MARKER, SOUND, BAR -> pressBlock(spot, pointer, doubleClick);
            case CHIP -> pressChip(spot, pointer);
            case LOOP_HANDLE ->
                new ClickOrDrag<>(
                        release -> pressUnder(spot, pointer, doubleClick).click(release),
                        () -> new RepeatGesture(state, view, spot, pointer));
            case START_EDGE, END_EDGE ->
                pointer.shortcut()
                        ? pressBlock(spot, pointer, false)
                        : new EdgeGesture(state, view, spot, selection.ensureSelected(spot), pointer);
        };
    }

    private void showProblems(Spot badge, MouseEvent press) {
        window.showProblems(view.layout().problems(badge), press.getScreenX(), press.getScreenY());
    }

    /** A loop handle is only for dragging, so a click goes to the block or the space that it lies on. */
    private Gesture<DragFeedback> pressUnder(Spot handle, Pointer pointer, boolean doubleClick) {
        return handle.items().isEmpty()
                ? new SelectBlocksGesture(
                        editing, view, Optional.of(handle.row().node()), pointer)
                : pressBlock(handle, pointer, doubleClick);
    }

    /** Whether a point is on the ruler or in the Rest slot. */
    static boolean scrubs(Pointer pointer) {
        return pointer.x() >= TimeAxis.HEADER_WIDTH
                && (pointer.y() < Layout.RULER_HEIGHT || pointer.x() < TimeAxis.LEFT);
    }

    private DragFeedback scrub(Pointer pointer) {
        // While earlier time is out of view, the left end scrolls towards it.
        boolean rest = pointer.x() < TimeAxis.LEFT
                && (view.axis().start() == 0 || state.playhead().isAtRest());
        double x = Math.max(TimeAxis.LEFT, Math.min(pointer.x(), view.layout().width()));
        state.playhead().seek(rest ? Playhead.REST : view.frameAt(x));
        return DragFeedback.NONE;
    }

    private Gesture<DragFeedback> pan(Pointer press) {
        TimeAxis axis = view.axis();
        double scroll = view.scroll();
        return pointer -> {
            view.setAxis(axis.panned(press.x() - pointer.x()));
            view.scrollTo(scroll + press.y() - pointer.y());
            return DragFeedback.NONE.withoutAutoScroll();
        };
    }

    private static Gesture<DragFeedback> runAtOnce(Runnable action) {
        action.run();
        return DragFeedback.NO_GESTURE;
    }

    /** A button on a block acts on a click, while a drag from it moves the block. Other buttons act on the press. */
    private Gesture<DragFeedback> button(Spot spot, Pointer pointer, Runnable action) {
        return spot.items().isEmpty()
                ? runAtOnce(action)
                : moveOrClick(spot, selection.ensureSelected(spot), pointer, action);
    }

    private Gesture<DragFeedback> moveOrClick(Spot spot, Collection<Long> ids, Pointer press, Runnable click) {
        return new ClickOrDrag<>(release -> click.run(), () -> new MoveBlocksGesture(state, view, spot, ids, press));
    }

    private Gesture<DragFeedback> pressChip(Spot chip, Pointer pointer) {
        editing.selectBlocks(
                pointer.shortcut()
                        ? SpotSelection.toggled(editing.selection().blocks(), List.of(chip.id()))
                        : List.of(chip.id()));
        return new ChipGesture(state, view, chip, pointer);
    }

    private Gesture<DragFeedback> pressBlock(Spot spot, Pointer pointer, boolean doubleClick) {
        Set<Long> before = editing.selection().blocks();
        List<Long> own = SpotSelection.idsOf(spot);
        if (pointer.shortcut()) {
            Collection<Long> ids = before.containsAll(own) ? before : own;
            return moveOrClick(spot, ids, pointer, () -> editing.selectBlocks(SpotSelection.toggled(before, own)));
        }
        if (own.size() > 1 && spot.part() == Spot.Part.MARKER && own.stream().anyMatch(before::contains)) {
            return pressStack(spot, pointer, before);
        }
        return moveOrClick(spot, selection.ensureSelected(spot), pointer, () -> {
            editing.selectBlocks(own);
            if (doubleClick) {
                open(spot);
            }
        });
    }

    /** The first click on a stack selects all its markers. Further clicks select them one at a time. */
    private Gesture<DragFeedback> pressStack(Spot stack, Pointer pointer, Set<Long> selected) {
        List<Long> own = SpotSelection.idsOf(stack);
        Item first = stack.items().stream()
                .filter(item -> selected.contains(item.id()))
                .findFirst()
                .orElseThrow();
        int next = selected.containsAll(own) ? 0 : own.indexOf(first.id()) + 1;
        Spot pressed = new Spot(stack.part(), stack.box(), stack.row(), first.id(), List.of(first), stack.ghost());
        List<Long> onClick = next < own.size() ? List.of(own.get(next)) : own;
        return moveOrClick(pressed, selected, pointer, () -> editing.selectBlocks(onClick));
    }

    /** Selects what a context menu at a point is to act on. */
    public void selectForMenu(double x, double y) {
        view.layout().at(x, y).ifPresent(selection::selectForMenu);
    }

    private void open(Spot spot) {
        if (spot.items().isEmpty()) {
            view.toggleFolds(List.of(spot.row().node()));
        } else if (spot.items().get(0).kind() == Item.Kind.GROUP) {
            view.toggleGroup(spot.id());
        } else if (spot.items().get(0).core().is(Catalog.MOTION)) {
            state.commands().run(Commands.OPEN_MOTION);
        } else {
            state.commands().run(Commands.RENAME);
        }
    }
}
