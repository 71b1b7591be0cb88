package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.ChipSizes;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Preview;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.commands.BlockCommands;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TrackSwitch;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Set;
import javafx.scene.paint.Color;

/** Paints the small things that can be pressed, on blocks and on headers. */
public final class ButtonPainter {
    private final PaintContext painting;
    private final TimelineCanvas pen;

    ButtonPainter(PaintContext painting) {
        this.painting = painting;
        this.pen = painting.pen();
    }

    /** Whether a block shows the buttons that it otherwise hides. */
    static boolean showsButtons(PaintContext painting, Spot spot) {
        return painting.isOver(spot) || isSelectedAlone(painting.state().editing(), spot);
    }

    /** Whether a spot is there to be pressed. A block's ∞ button waits until the block is selected, lest it take that click. */
    public static boolean isOffered(Editing editing, Spot spot) {
        return spot.part() != Spot.Part.FOREVER || spot.items().isEmpty() || isSelectedAlone(editing, spot);
    }

    private static boolean isSelectedAlone(Editing editing, Spot spot) {
        return editing.selection().blocks().equals(Set.of(spot.id())) && !editing.isDrafting();
    }

    void paint(Spot spot) {
        Preview preview = painting.state().preview();
        switch (spot.part()) {
            case FOLD -> icon(spot, chevron(!spot.row().folded()), pen.color(Role.MUTED_TEXT));
            case OPENER -> icon(spot, chevron(painting.layout().rows().isOpen(spot.id())), pen.color(Role.TEXT));
            case MUTE -> {
                boolean muted = TrackSwitch.MUTE.isOn(preview, spot.row().trackIds());
                toggle(spot, muted ? "mdi2e-eye-off-outline" : "mdi2e-eye-outline", muted, Role.DANGER);
            }
            case SOLO ->
                toggle(
                        spot,
                        "mdi2a-alpha-s-box-outline",
                        TrackSwitch.SOLO.isOn(preview, spot.row().trackIds()),
                        Role.WARNING);
            case FOREVER -> forever(spot);
            case LOOP_HANDLE -> loopHandle(spot);
            case CHIP -> chip(spot);
            case BADGE -> badge(spot);
            case START_EDGE, END_EDGE -> grip(spot);
            default -> throw new IllegalArgumentException(spot.part() + " is no button");
        }
    }

    private static String chevron(boolean open) {
        return open ? "mdi2c-chevron-down" : "mdi2c-chevron-right";
    }

    private void icon(Spot spot, String code, Color color) {
        if (painting.isHovered(spot)) {
            pen.round(spot.box().inset(1), TimelineCanvas.faded(pen.color(Role.TEXT), 0.16));
        }
        pen.icon(code, spot.box(), 14, color);
    }

    private void toggle(Spot spot, String code, boolean on, Role lit) {
        if (on) {
            pen.round(spot.box().inset(1), TimelineCanvas.faded(pen.color(lit), 0.2));
        }
        Color idle = painting.isOver(spot.row())
                ? pen.color(Role.MUTED_TEXT)
                : TimelineCanvas.faded(pen.color(Role.FAINT_TEXT), 0.55);
        icon(spot, code, on ? pen.color(lit) : idle);
    }

    private void forever(Spot spot) {
        if (!isOffered(painting.state().editing(), spot)) {
            return;
        }
        boolean on = BlockCommands.loops(painting.layout().timeline(), List.of(spot.id()));
        if (spot.items().isEmpty() || on) {
            toggle(
                    spot,
                    ActionStyle.icon(Catalog.REPEAT_FOREVER),
                    on,
                    spot.items().isEmpty() ? Role.ACCENT : Role.TEXT);
        } else {
            icon(spot, ActionStyle.icon(Catalog.REPEAT_FOREVER), pen.color(Role.TEXT));
        }
    }

    static boolean showsLoopHandle(PaintContext painting, Spot handle) {
        boolean repeats = handle.item()
                .map(Item::span)
                .orElseGet(() -> handle.row().tracks().get(0).span())
                .repeats();
        return repeats || (handle.items().isEmpty() ? painting.isOver(handle.row()) : showsButtons(painting, handle));
    }

    private void loopHandle(Spot spot) {
        if (showsLoopHandle(painting, spot)) {
            icon(
                    spot,
                    ActionStyle.icon(Catalog.REPEAT),
                    pen.color(spot.items().isEmpty() ? Role.MUTED_TEXT : Role.TEXT));
        }
    }

    private void grip(Spot edge) {
        if (painting.isHovered(edge)) {
            Box box = edge.box();
            double x = edge.part() == Spot.Part.START_EDGE ? box.x() : box.right() - 3;
            pen.round(box.across(x, 3), pen.color(Role.TEXT));
        }
    }

    private void badge(Spot spot) {
        boolean error = painting.layout().problems(spot).stream().anyMatch(Message::isError);
        Box box = spot.box();
        pen.graphics().setFill(pen.color(painting.isHovered(spot) ? Role.BORDER : Role.PANEL));
        pen.graphics().fillOval(Math.rint(box.centreX()) - 8, Math.rint(box.centreY()) - 8, 16, 16);
        pen.icon(error ? "mdi2a-alert-circle" : "mdi2a-alert", box, 12, pen.color(error ? Role.DANGER : Role.WARNING));
    }

    private void chip(Spot spot) {
        ActionSpec wrapper =
                TimelineText.wrapper(painting.layout().timeline(), spot.id()).orElseThrow();
        Box box = spot.box();
        boolean selected = painting.isSelected(spot.id());
        Color ink = selected ? Color.WHITE : pen.color(Role.TEXT);
        Color fill = spot.items().isEmpty() ? pen.color(Role.BORDER) : TimelineCanvas.faded(pen.color(Role.PANEL), 0.7);
        pen.round(box, selected ? pen.color(Role.ACCENT_FILL) : fill);
        if (painting.isHovered(spot)) {
            pen.outline(box, pen.color(Role.MUTED_TEXT), 1);
        }
        String text = ChipSizes.text(wrapper);
        if (!text.isEmpty()) {
            pen.centredText(text, box.inset(2), TimelineCanvas.Face.SMALL, ink);
        } else if (wrapper.is(Catalog.EASE) && wrapper.isComplete()) {
            EaseLine.stroke(pen, wrapper, box.inset(3), ink);
        } else {
            pen.icon(ActionStyle.icon(wrapper.type()), box, 12, ink);
        }
    }
}
