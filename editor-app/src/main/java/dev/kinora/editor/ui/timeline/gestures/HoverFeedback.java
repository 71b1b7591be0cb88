package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.painting.ButtonPainter;
import dev.kinora.editor.ui.timeline.view.CaptionCard;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Texts;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Shows the hovered spot, the cursor, the status hint, the tooltip and a drag's caption. It edits nothing. */
public final class HoverFeedback {
    private static final Texts TEXT = Texts.of(HoverFeedback.class);

    private final EditorState state;
    private final TimelineView view;
    private final ViewportCanvas surface;
    private final CaptionCard card;
    private final PauseTransition tooltipDelay = new PauseTransition(Duration.millis(450));
    private @Nullable Pointer hover;
    private @Nullable Spot hovered;
    private DragFeedback feedback = DragFeedback.NONE;
    private boolean pressed;

    public HoverFeedback(EditorState state, TimelineView view, ViewportCanvas surface) {
        this.state = state;
        this.view = view;
        this.surface = surface;

        card = new CaptionCard("timeline-caption", surface);
        surface.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> card.setVisible(false));
        tooltipDelay.setOnFinished(event -> {
            if (Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance)) {
                return;
            }
            if (hover != null && hovered != null) {
                card.show(TimelineText.tooltip(state, view.layout(), hovered), false, hover);
            }
        });
        view.changed().listen(new Refresher(() -> hover(hover)));
    }

    /** The label that serves as tooltip and as caption. */
    public Node card() {
        return card;
    }

    public Optional<Spot> hovered() {
        return Optional.ofNullable(hovered);
    }

    public DragFeedback feedback() {
        return feedback;
    }

    void hover(@Nullable Pointer pointer) {
        if (pressed || (pointer == null && hover == null)) {
            return;
        }
        hover = pointer;
        Spot now = pointer == null
                ? null
                : view.layout()
                        .at(pointer.x(), pointer.y(), spot -> ButtonPainter.isOffered(state.editing(), spot))
                        .orElse(null);
        if (!Objects.equals(now, hovered)) {
            hovered = now;
            card.setVisible(false);
            tooltipDelay.playFromStart();
            surface.repaint();
        }
        if (pointer != null) {
            surface.setCursor(now == null ? rulerCursor(pointer) : cursor(now));
            state.hint().set(TEXT.get("hint." + (now == null ? rulerHint(pointer) : hint(now))));
        }
    }

    private Cursor rulerCursor(Pointer pointer) {
        if (!LoopRangeGesture.isOnStrip(pointer)) {
            return Cursor.DEFAULT;
        }
        return switch (LoopRangeGesture.partAt(view, pointer.x())) {
            case NOTHING -> Cursor.TEXT;
            case FIRST, LAST -> Cursor.H_RESIZE;
            case BAND -> Cursor.OPEN_HAND;
        };
    }

    private static String rulerHint(Pointer pointer) {
        if (LoopRangeGesture.isOnStrip(pointer)) {
            return "loop";
        }
        if (!GestureChooser.scrubs(pointer)) {
            return "SPACE";
        }
        return pointer.x() < TimeAxis.LEFT ? "rest" : "ruler";
    }

    private static Cursor cursor(Spot spot) {
        return switch (spot.part()) {
            case HEADER, LABEL, SPACE -> Cursor.DEFAULT;
            case BLOCK, MARKER, SOUND, BAR -> Cursor.OPEN_HAND;
            case BURST -> spot.ghost() ? Cursor.DEFAULT : Cursor.OPEN_HAND;
            case FOLD, MUTE, SOLO, FOREVER, CHIP, BADGE, OPENER -> Cursor.HAND;
            case START_EDGE, END_EDGE, BURST_START, BURST_STOP -> Cursor.H_RESIZE;
            case LOOP_HANDLE -> Cursor.E_RESIZE;
        };
    }

    private static String hint(Spot spot) {
        if (spot.part() == Spot.Part.MARKER && spot.items().size() > 1) {
            return "stack";
        }
        if (spot.part() == Spot.Part.BLOCK && spot.items().get(0).core().is(Catalog.MOTION)) {
            return "instance";
        }
        boolean hold = spot.part() == Spot.Part.BLOCK && spot.items().get(0).kind() == Item.Kind.HOLD;
        return hold ? "hold" : spot.part().name();
    }

    /** Shows a drag's feedback, and suspends hovering until {@link #clear()}. */
    void show(DragFeedback now, Pointer pointer) {
        pressed = true;
        tooltipDelay.stop();
        feedback = now;
        if (!now.equals(DragFeedback.NONE)) {
            hovered = null;
        }
        card.show(now.caption(), now.refused(), pointer);
        surface.repaint();
    }

    void clear() {
        pressed = false;
        hover = null;
        hovered = null;
        feedback = DragFeedback.NONE;
        card.setVisible(false);
        surface.repaint();
    }
}
