package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.ChipSizes;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Preview;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.commands.BlockCommands;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas.Face;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.ui.timeline.view.TrackSwitch;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Set;
import javafx.scene.paint.Color;

/** Paints the buttons, chips, badges and handles on blocks and headers. */
public final class ButtonPainter extends PartPainter {
    ButtonPainter(PartPainter parent) {
        super(parent);
    }

    /** Whether a block shows the buttons that it otherwise hides. */
    boolean showsButtons(Spot spot) {
        return isOver(spot) || isSelectedAlone(state.editing(), spot);
    }

    /** A block's ∞ button is offered only once the block is selected, so the selecting click cannot hit it. */
    public static boolean isOffered(Editing editing, Spot spot) {
        return spot.part() != Spot.Part.FOREVER || spot.items().isEmpty() || isSelectedAlone(editing, spot);
    }

    private static boolean isSelectedAlone(Editing editing, Spot spot) {
        return editing.selection().blocks().equals(Set.of(spot.id())) && !editing.isDrafting();
    }

    void paint(Spot spot) {
        Preview preview = state.preview();
        switch (spot.part()) {
            case FOLD -> icon(spot, chevron(!spot.row().folded()), canvas.color(Role.MUTED_TEXT));
            case OPENER -> icon(spot, chevron(layout.rows().isOpen(spot.id())), canvas.color(Role.TEXT));
            case MUTE -> {
                boolean muted = TrackSwitch.MUTE.isOn(preview, spot.row().switchedIds());
                boolean sound = spot.row().subtreeTracks().stream().allMatch(Container::holdsOnlySounds);
                String on = sound ? "mdi2v-volume-high" : "mdi2e-eye-outline";
                String off = sound ? "mdi2v-volume-off" : "mdi2e-eye-off-outline";
                toggle(spot, muted ? off : on, muted, Role.DANGER);
            }
            case SOLO -> {
                boolean soloed = TrackSwitch.SOLO.isOn(preview, spot.row().switchedIds());
                toggle(spot, "mdi2a-alpha-s-box-outline", soloed, Role.WARNING);
            }
            case FOREVER -> forever(spot);
            case LOOP_HANDLE -> loopHandle(spot);
            case CHIP -> chip(spot);
            case BADGE -> badge(spot);
            case START_EDGE, END_EDGE -> edgeHighlight(spot);
            default -> throw new IllegalArgumentException(spot.part() + " is no button");
        }
    }

    private static String chevron(boolean open) {
        return open ? "mdi2c-chevron-down" : "mdi2c-chevron-right";
    }

    private void icon(Spot spot, String code, Color color) {
        if (isHovered(spot)) {
            canvas.fillRounded(spot.box().inset(1), canvas.color(Role.TEXT, 0.16));
        }
        canvas.icon(code, spot.box(), 14, color);
    }

    private void toggle(Spot spot, String code, boolean on, Role activeRole) {
        if (on) {
            canvas.fillRounded(spot.box().inset(1), canvas.color(activeRole, 0.2));
        }
        Color idle = isOver(spot.row()) ? canvas.color(Role.MUTED_TEXT) : canvas.color(Role.FAINT_TEXT, 0.55);
        icon(spot, code, on ? canvas.color(activeRole) : idle);
    }

    private void forever(Spot spot) {
        if (!isOffered(state.editing(), spot)) {
            return;
        }
        boolean on = BlockCommands.loops(layout.timeline(), List.of(spot.id()));
        String icon = ActionStyle.icon(Catalog.REPEAT_FOREVER);
        if (spot.items().isEmpty() || on) {
            toggle(spot, icon, on, spot.items().isEmpty() ? Role.ACCENT : Role.TEXT);
        } else {
            icon(spot, icon, canvas.color(Role.TEXT));
        }
    }

    boolean showsLoopHandle(Spot handle) {
        return handle.span().repeats() || (handle.items().isEmpty() ? isOver(handle.row()) : showsButtons(handle));
    }

    private void loopHandle(Spot spot) {
        if (showsLoopHandle(spot)) {
            Role role = spot.items().isEmpty() ? Role.MUTED_TEXT : Role.TEXT;
            icon(spot, ActionStyle.icon(Catalog.REPEAT), canvas.color(role));
        }
    }

    private void edgeHighlight(Spot edge) {
        if (isHovered(edge)) {
            Box box = edge.box();
            double x = edge.part() == Spot.Part.START_EDGE ? box.x() : box.right() - 3;
            canvas.fillRounded(box.withSpan(x, 3), canvas.color(Role.TEXT));
        }
    }

    private void badge(Spot spot) {
        boolean error = layout.problems(spot).stream().anyMatch(Message::isError);
        Box box = spot.box();
        Color background = canvas.color(isHovered(spot) ? Role.BORDER : Role.PANEL);
        canvas.disc(Math.rint(box.centreX()), Math.rint(box.centreY()), 8, background);
        Color color = canvas.color(error ? Role.DANGER : Role.WARNING);
        canvas.icon(error ? "mdi2a-alert-circle" : "mdi2a-alert", box, 12, color);
    }

    private void chip(Spot spot) {
        ActionSpec wrapper = TimelineText.wrapper(layout.timeline(), spot.id()).orElseThrow();
        Box box = spot.box();
        boolean selected = isSelected(spot.id());
        Color foreground = selected ? Color.WHITE : canvas.color(Role.TEXT);
        Color fill = spot.items().isEmpty() ? canvas.color(Role.BORDER) : canvas.color(Role.PANEL, 0.7);
        canvas.fillRounded(box, selected ? canvas.color(Role.ACCENT_FILL) : fill);
        if (isHovered(spot)) {
            canvas.outline(box, canvas.color(Role.MUTED_TEXT), 1);
        }
        String text = ChipSizes.text(wrapper);
        if (!text.isEmpty()) {
            canvas.centredText(text, box.inset(2), Face.SMALL, foreground);
        } else if (wrapper.is(Catalog.EASE) && wrapper.isComplete()) {
            EaseLine.stroke(canvas, wrapper, box.inset(3), foreground);
        } else {
            canvas.icon(ActionStyle.icon(wrapper.type()), box, 12, foreground);
        }
    }
}
