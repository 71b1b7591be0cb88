package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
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
import dev.kinora.editor.ui.timeline.commands.BlockCommands;
import dev.kinora.editor.ui.timeline.painting.ButtonPainter;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.editor.ui.timeline.view.TrackSwitch;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Decides what a press on the timeline does. */
public final class GestureChooser {
    private final WindowServices shell;
    private final EditorState state;
    private final Editing editing;
    private final TimelineView view;

    /** Whether the click before this one switched a loop, in which case the rest of a double click does nothing. */
    private boolean switchedLoop;

    public GestureChooser(WindowServices shell, TimelineView view) {
        this.shell = shell;
        this.state = shell.state();
        this.editing = state.editing();
        this.view = view;
    }

    /** Does what the press does at once, and returns what follows it. */
    Gesture press(MouseEvent event) {
        Pointer pointer = Pointer.of(event);
        boolean twice = event.getClickCount() == 2 && !pointer.shortcut();
        boolean again = event.getClickCount() > 1;
        switchedLoop &= again;
        if (switchedLoop) {
            return Gesture.NONE;
        }
        if (event.getButton() == MouseButton.MIDDLE) {
            return pan(pointer);
        }
        if (LoopRangeGesture.isOnStrip(pointer)) {
            if (twice) {
                state.playhead().setLoopRange(null);
            }
            return new LoopRangeGesture(state.playhead(), view, pointer);
        }
        if (scrubs(pointer)) {
            state.playhead().seek(pointer.x() < TimeAxis.LEFT ? Playhead.REST : view.frameAt(pointer.x()));
            return this::scrub;
        }
        Optional<Spot> found = view.layout().at(pointer.x(), pointer.y(), spot -> takesPress(spot, pointer, again));
        if (found.isEmpty()) {
            return pointer.x() < TimeAxis.LEFT
                    ? Gesture.NONE
                    : new BoxGesture(editing, view, Optional.empty(), pointer);
        }
        Spot spot = found.get();
        boolean onBlock = !spot.items().isEmpty() || spot.part() == Spot.Part.BAR;
        // Shift extends the selection on a click, and ripples on a drag.
        return onBlock && pointer.shift() && !pointer.shortcut()
                ? new ClickOrDrag(() -> extendSelection(spot), () -> pressSpot(spot, event, false))
                : pressSpot(spot, event, twice);
    }

    /** The ∞ button that a click has just brought up does not take the second half of a double click, nor a Ctrl+click. */
    private boolean takesPress(Spot spot, Pointer pointer, boolean again) {
        boolean comesWithSelection =
                spot.part() == Spot.Part.FOREVER && !spot.items().isEmpty();
        return ButtonPainter.isOffered(editing, spot) && !(comesWithSelection && (again || pointer.shortcut()));
    }

    private Gesture pressSpot(Spot spot, MouseEvent event, boolean twice) {
        Pointer pointer = Pointer.of(event);
        return switch (spot.part()) {
            case SPACE, LABEL ->
                new BoxGesture(editing, view, Optional.of(spot.row().node()), pointer);
            case HEADER -> now(() -> pressHeader(spot.row(), pointer, twice));
            case FOLD -> now(() -> toggleFold(spot.row()));
            case MUTE ->
                now(() -> TrackSwitch.MUTE.toggle(state.preview(), spot.row().trackIds()));
            case SOLO ->
                now(() -> TrackSwitch.SOLO.toggle(state.preview(), spot.row().trackIds()));
            case OPENER -> button(spot, pointer, () -> view.toggleGroup(spot.id()));
            case FOREVER ->
                button(spot, pointer, () -> {
                    switchedLoop = true;
                    BlockCommands.toggleForever(state, List.of(spot.id()));
                });
            case BADGE ->
                button(
                        spot,
                        pointer,
                        () -> shell.showProblems(view.layout().problems(spot), event.getScreenX(), event.getScreenY()));
            case BLOCK, MARKER, BAR -> pickUp(spot, pointer, twice);
            case CHIP -> pressChip(spot, pointer);
            case LOOP_HANDLE ->
                new ClickOrDrag(
                        () -> clickUnder(spot, pointer, twice), () -> new RepeatGesture(state, view, spot, pointer));
            case START_EDGE, END_EDGE ->
                pointer.shortcut()
                        ? pickUp(spot, pointer, false)
                        : new EdgeGesture(state, view, spot, selectWith(spot), pointer);
        };
    }

    /** A loop handle is only for dragging, so a click goes to the block or the space that it lies on. */
    private void clickUnder(Spot handle, Pointer pointer, boolean twice) {
        Gesture under = handle.items().isEmpty()
                ? new BoxGesture(editing, view, Optional.of(handle.row().node()), pointer)
                : pickUp(handle, pointer, twice);
        under.click();
    }

    /** Adds a spot's items to the selection, with those between them and the last selected item of their lane. */
    private void extendSelection(Spot spot) {
        Set<Long> ids = new LinkedHashSet<>(editing.selection().blocks());
        spot.item().ifPresent(clicked -> {
            List<Long> lane = clicked.lane().items().stream().map(Item::id).toList();
            Set<Long> inLane = Set.copyOf(lane);
            int to = lane.indexOf(clicked.id());
            int from = ids.stream()
                    .map(editing.timeline()::ownerOf)
                    .filter(inLane::contains)
                    .reduce((earlier, later) -> later)
                    .map(lane::indexOf)
                    .orElse(to);
            ids.addAll(lane.subList(Math.min(from, to), Math.max(from, to)));
        });
        ids.addAll(idsOf(spot));
        editing.selectBlocks(ids);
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
        state.playhead()
                .seek(
                        rest
                                ? Playhead.REST
                                : view.frameAt(Math.max(
                                        TimeAxis.LEFT,
                                        Math.min(pointer.x(), view.layout().width()))));
        return DragFeedback.NONE;
    }

    private Gesture pan(Pointer press) {
        TimeAxis axis = view.axis();
        double scroll = view.scroll();
        return new Gesture() {
            @Override
            public DragFeedback drag(Pointer pointer) {
                view.setAxis(axis.panned(press.x() - pointer.x()));
                view.scrollTo(scroll + press.y() - pointer.y());
                return DragFeedback.NONE;
            }

            @Override
            public boolean scrolls() {
                return false;
            }
        };
    }

    private static Gesture now(Runnable action) {
        action.run();
        return Gesture.NONE;
    }

    /** A button on a block acts on a click, and else lets the block be dragged by it. */
    private Gesture button(Spot spot, Pointer pointer, Runnable action) {
        return spot.items().isEmpty()
                ? now(action)
                : new MoveGesture(state, view, spot, selectWith(spot), pointer, action);
    }

    private void toggleFold(Row row) {
        view.setFolded(List.of(row.node()), !view.isFolded(row.node()));
    }

    private void pressHeader(Row row, Pointer pointer, boolean twice) {
        Lane lane = row.lane();
        if (twice && row.kind() == Row.Kind.NODE) {
            toggleFold(row);
        } else if (row.kind() == Row.Kind.NODE) {
            editing.select(
                    pointer.shortcut() || pointer.shift()
                            ? Selection.ofNodes(toggled(editing.selection().nodes(), List.of(row.node())))
                            : Selection.ofNode(row.node()));
        } else {
            List<Long> ids = row.kind() == Row.Kind.TRACK || lane == null
                    ? row.trackIds()
                    : lane.items().stream().map(Item::id).toList();
            editing.selectBlocks(
                    pointer.shortcut() || pointer.shift()
                            ? toggled(editing.selection().blocks(), ids)
                            : ids);
        }
    }

    private Gesture pressChip(Spot chip, Pointer pointer) {
        editing.selectBlocks(
                pointer.shortcut() ? toggled(editing.selection().blocks(), List.of(chip.id())) : List.of(chip.id()));
        return new ChipGesture(state, view.layout(), chip);
    }

    private Gesture pickUp(Spot spot, Pointer pointer, boolean twice) {
        Set<Long> before = editing.selection().blocks();
        List<Long> own = idsOf(spot);
        if (pointer.shortcut()) {
            return new MoveGesture(
                    state,
                    view,
                    spot,
                    before.containsAll(own) ? before : own,
                    pointer,
                    () -> editing.selectBlocks(toggled(before, own)));
        }
        if (own.size() > 1 && spot.part() == Spot.Part.MARKER && own.stream().anyMatch(before::contains)) {
            return pickFromStack(spot, pointer, before);
        }
        return new MoveGesture(state, view, spot, selectWith(spot), pointer, () -> {
            editing.selectBlocks(own);
            if (twice) {
                open(spot);
            }
        });
    }

    /** The first click on a stack takes all its markers, and each further one the next alone. */
    private Gesture pickFromStack(Spot stack, Pointer pointer, Set<Long> selected) {
        List<Long> own = idsOf(stack);
        Item first = stack.items().stream()
                .filter(item -> selected.contains(item.id()))
                .findFirst()
                .orElseThrow();
        int next = selected.containsAll(own) ? 0 : own.indexOf(first.id()) + 1;
        Spot grabbed = new Spot(stack.part(), stack.box(), stack.row(), first.id(), List.of(first), stack.ghost());
        return new MoveGesture(
                state,
                view,
                grabbed,
                selected,
                pointer,
                () -> editing.selectBlocks(next < own.size() ? List.of(own.get(next)) : own));
    }

    private void open(Spot spot) {
        if (spot.items().isEmpty()) {
            toggleFold(spot.row());
        } else if (spot.items().get(0).kind() == Item.Kind.GROUP) {
            view.toggleGroup(spot.id());
        } else {
            state.commands().run(Commands.RENAME);
        }
    }

    /** Selects what a context menu at a point is to act on. */
    public void selectForMenu(double x, double y) {
        view.layout().at(x, y).ifPresent(spot -> {
            if (spot.part() == Spot.Part.CHIP) {
                editing.selectBlocks(List.of(spot.id()));
            } else if (!spot.items().isEmpty() || spot.part() == Spot.Part.BAR) {
                selectWith(spot);
            } else {
                Set<String> nodes = editing.selection().nodes();
                editing.select(
                        nodes.contains(spot.row().node())
                                ? Selection.ofNodes(nodes)
                                : Selection.ofNode(spot.row().node()));
            }
        });
    }

    /** The selection, which becomes the spot's own thing unless it has that already. */
    private Set<Long> selectWith(Spot spot) {
        if (!editing.selection().blocks().containsAll(idsOf(spot))) {
            editing.selectBlocks(idsOf(spot));
        }
        return editing.selection().blocks();
    }

    private static List<Long> idsOf(Spot spot) {
        return spot.items().isEmpty()
                ? spot.row().trackIds()
                : spot.items().stream().map(Item::id).toList();
    }

    private static <T> Set<T> toggled(Set<T> selection, List<T> some) {
        Set<T> changed = new LinkedHashSet<>(selection);
        if (!changed.addAll(some)) {
            some.forEach(changed::remove);
        }
        return changed;
    }
}
