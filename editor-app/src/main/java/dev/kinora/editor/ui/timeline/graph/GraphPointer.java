package dev.kinora.editor.ui.timeline.graph;

import dev.kinora.editor.edit.graph.GraphSegment;
import dev.kinora.editor.edit.graph.GraphSpot;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.kit.gestures.ClickOrDrag;
import dev.kinora.editor.ui.kit.gestures.Gesture;
import dev.kinora.editor.ui.kit.gestures.GestureTracker;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.CaptionCard;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Decides what a press on the graph does, and shows what is under the pointer. */
final class GraphPointer extends GestureTracker<DragFeedback> {
    private static final Texts TEXT = Texts.of(GraphPointer.class);
    private static final double DRAG_PIXELS = 3;

    private final ViewportCanvas canvas;
    private final GraphView view;
    private final KeyCommands keyCommands;
    private final CaptionCard card;
    private final BooleanProperty busy;
    private Optional<GraphSpot> hovered = Optional.empty();
    private DragFeedback feedback = DragFeedback.NONE;

    /** {@code busy} is kept true during a gesture. */
    GraphPointer(
            ViewportCanvas canvas, GraphView view, KeyCommands keyCommands, CaptionCard card, BooleanProperty busy) {
        super(canvas, DRAG_PIXELS);
        this.canvas = canvas;
        this.view = view;
        this.keyCommands = keyCommands;
        this.card = card;
        this.busy = busy;
    }

    Optional<GraphSpot> hovered() {
        return hovered;
    }

    DragFeedback feedback() {
        return feedback;
    }

    /** Looks again at what is under the pointer, after the curves have changed. */
    void refresh() {
        if (!busy.get() && (hovered.isPresent() || canvas.isHover())) {
            hover(canvas.isHover() ? pointer() : null);
        }
    }

    @Override
    protected boolean startsGesture(MouseEvent press) {
        return press.getButton() != MouseButton.SECONDARY && !press.isPopupTrigger();
    }

    @Override
    protected Gesture<DragFeedback> choose(MouseEvent event) {
        Pointer press = pointer();
        busy.set(true);
        if (event.getButton() == MouseButton.MIDDLE || press.x() < TimeAxis.LEFT) {
            return pan(press, event.getButton() == MouseButton.MIDDLE);
        } else if (!view.isCurrent()) {
            return DragFeedback.NO_GESTURE;
        }
        boolean doubleClick = event.getClickCount() == 2 && !press.shortcut();
        GraphSpot spot = view.layout().at(press.x(), press.y()).orElse(null);
        if (spot instanceof GraphSpot.OnKey key) {
            return pressKey(key, press, doubleClick);
        } else if (spot == null) {
            return selectInBox(press);
        }
        view.choose(spot);
        Consumer<MouseEvent> click = release -> {
            if (doubleClick && isInstance(spot)) {
                view.state.commands().run(Commands.OPEN_MOTION);
            } else if (doubleClick) {
                addKey(spot, press);
            }
        };
        if (spot instanceof GraphSpot.OnHandle handle) {
            return unlessEdited(click, () -> new HandleGesture(view, handle, press));
        }
        return unlessEdited(click, () -> selectInBox(press));
    }

    private static boolean isInstance(GraphSpot spot) {
        return spot.segment().flatMap(GraphSegment::lock).equals(Optional.of(GraphSegment.Lock.INSTANCE));
    }

    /** A key may make an edit between the press and what follows it, which leaves the pressed spot out of date. */
    private Gesture<DragFeedback> unlessEdited(Consumer<MouseEvent> click, Supplier<Gesture<DragFeedback>> drag) {
        Timeline pressed = view.state.editing().timeline();
        BooleanSupplier unchanged = () -> pressed.equals(view.state.editing().timeline());
        return new ClickOrDrag<>(
                release -> {
                    if (unchanged.getAsBoolean()) {
                        click.accept(release);
                    }
                },
                () -> unchanged.getAsBoolean() ? drag.get() : DragFeedback.NO_GESTURE);
    }

    /** The handles of a straight block lie on its line, so a double click on one adds a key too. */
    private void addKey(GraphSpot spot, Pointer at) {
        Optional<String> refusal =
                spot instanceof GraphSpot.OnCurve frame ? GraphStyle.refusal(frame) : Optional.empty();
        refusal.ifPresentOrElse(
                view.state::notice, () -> keyCommands.add(spot.segment().orElseThrow(), view.time.frameAt(at.x())));
    }

    private Gesture<DragFeedback> pressKey(GraphSpot.OnKey key, Pointer press, boolean doubleClick) {
        List<GraphSpot.OnKey> stack = view.layout().stackedWith(key);
        List<GraphSpot.OnKey> selection = new ArrayList<>(view.selectedKeys());
        boolean wasSelected = view.isSelected(key);
        view.focusOn(key.curve());
        if (press.shortcut()) {
            selection.removeAll(stack);
            selection.addAll(wasSelected ? List.of() : stack);
            view.selectKeys(selection);
            return DragFeedback.NO_GESTURE;
        }
        view.selectKeys(wasSelected ? selection : stack);
        return unlessEdited(
                release -> {
                    view.selectKeys(stack);
                    view.state.playhead().seek(Times.frameReaching(key.key().time(), view.time.fps()));
                    if (doubleClick) {
                        keyCommands.remove(key.key());
                    }
                },
                () -> new KeyGesture(view, key, press));
    }

    private Gesture<DragFeedback> selectInBox(Pointer press) {
        List<GraphSpot.OnKey> before = view.selectedKeys();
        List<GraphSpot.OnKey> kept = press.shortcut() ? before : List.of();
        return new Gesture<>() {
            @Override
            public DragFeedback drag(Pointer pointer) {
                Box box = Box.between(press.x(), press.y(), pointer.x(), pointer.y());
                Stream<GraphSpot.OnKey> inside =
                        view.layout().keys().stream().filter(key -> box.contains(key.x(), key.y()));
                view.selectKeys(Stream.concat(kept.stream(), inside).toList());
                return DragFeedback.NONE.with(DragFeedback.Kind.FRAME, box);
            }

            @Override
            public void click(MouseEvent release) {
                view.selectKeys(kept);
            }

            @Override
            public void cancel() {
                view.selectKeys(before);
            }
        };
    }

    private Gesture<DragFeedback> pan(Pointer press, boolean inTime) {
        TimeAxis axis = view.time.axis();
        return new Gesture<>() {
            private double lastY = press.y();

            @Override
            public DragFeedback drag(Pointer pointer) {
                double share = (pointer.y() - lastY) / view.layout().rangeHeight();
                lastY = pointer.y();
                view.changeRanges(range -> range.panned(share));
                if (inTime) {
                    view.time.setAxis(axis.panned(press.x() - pointer.x()));
                }
                return DragFeedback.NONE;
            }
        };
    }

    /** Selects what a context menu at a point is to act on. */
    void selectForMenu(double x, double y) {
        view.layout().at(x, y).ifPresent(view::choose);
    }

    @Override
    protected void otherButtonPressed() {
        cancel();
    }

    @Override
    protected void show(DragFeedback now, Pointer at) {
        feedback = now;
        hovered = Optional.empty();
        card.show(now.caption(), now.refused(), at);
        canvas.repaint();
    }

    @Override
    protected void ended() {
        feedback = DragFeedback.NONE;
        card.setVisible(false);
        busy.set(false);
        canvas.repaint();
    }

    @Override
    protected void hover(@Nullable Pointer at) {
        Optional<GraphSpot> now = at == null ? Optional.empty() : view.layout().at(at.x(), at.y());
        if (!now.equals(hovered)) {
            hovered = now;
            canvas.repaint();
        }
        card.show(now.map(spot -> GraphStyle.caption(spot, view)).orElse(""), false, pointer());
        if (at != null) {
            GraphSpot spot = now.orElse(null);
            boolean drags = spot instanceof GraphSpot.OnKey || spot instanceof GraphSpot.OnHandle;
            canvas.setCursor(drags ? Cursor.HAND : at.x() < TimeAxis.LEFT ? Cursor.V_RESIZE : Cursor.DEFAULT);
            view.state.hint().set(TEXT.get(hintFor(spot)));
        }
    }

    private static String hintFor(@Nullable GraphSpot spot) {
        if (spot instanceof GraphSpot.OnKey) {
            return "hint.key";
        } else if (spot instanceof GraphSpot.OnHandle) {
            return "hint.handle";
        } else if (spot instanceof GraphSpot.OnCurve frame) {
            return GraphStyle.refusal(frame).isPresent() ? "hint.fixed" : "hint.curve";
        }
        return "hint.space";
    }
}
