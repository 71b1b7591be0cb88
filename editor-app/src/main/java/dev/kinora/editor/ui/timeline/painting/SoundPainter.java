package dev.kinora.editor.ui.timeline.painting;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.assets.sound.Waveform;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas.Face;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import javafx.scene.paint.Color;

/** Paints a {@code PlaySound} as its waveform, over the time for which it is heard. */
final class SoundPainter extends PartPainter {
    private static final double NAME_MARGIN = 5;

    /** A name is never laid over the start of a sound, by which it is timed. */
    private static final double CLEAR_START = 30;

    private final Color color = ActionStyle.color(Catalog.PLAY_SOUND);

    SoundPainter(PartPainter parent) {
        super(parent);
    }

    void sound(Spot spot) {
        Item item = spot.items().get(0);
        boolean selected = isSelected(item) && !spot.ghost();
        Box box = spot.box();
        canvas.fillRounded(box, canvas.tint(color, (selected ? 0.3 : 0.18) + (isOver(spot) ? 0.07 : 0)));
        waveform(item.core(), box);
        canvas.outline(box, selected ? canvas.color(Role.TEXT) : faded(color, 0.75), selected ? 1.5 : 1);
        if (!spot.ghost() && !isInStack(spot)) {
            name(item, box);
        }
    }

    /** A stack of markers has one label for all. */
    private boolean isInStack(Spot sound) {
        return layout.spots(layout.rowAt(sound.box().y())).stream()
                .anyMatch(spot -> spot.items().size() > 1 && spot.items().containsAll(sound.items()));
    }

    /** Paints a dragged sound, outlined in a colour that shows whether it can be dropped. */
    void floating(Box box, ActionSpec sound, Color outline) {
        canvas.fillRounded(box, faded(canvas.tint(color, 0.3), 0.9));
        waveform(sound, box);
        canvas.outline(box, outline, 1.5);
    }

    private void waveform(ActionSpec sound, Box box) {
        double reach = (box.height() / 2 - 2) * sound.get(Fields.VOLUME);
        state.preview()
                .assets()
                .sounds()
                .waveform(sound.get(Fields.SOUND))
                .ifPresent(waveform -> columns(waveform, box, reach));
    }

    private void columns(Waveform waveform, Box box, double reach) {
        double step = 1 / layout.axis().scale();
        double right = Math.min(box.right() - 1, layout.width());
        canvas.graphics().setFill(canvas.contrasting(color));
        for (double x = Math.max(Math.rint(box.x()), TimeAxis.LEFT); x < right; x++) {
            double time = (x - box.x()) * step;
            double half = Math.max(0.5, waveform.peak(time, time + step) * reach);
            canvas.graphics().fillRect(x, box.centreY() - half, 1, 2 * half);
        }
    }

    /** The name follows the sound if there is room, and else lies on its end. */
    private void name(Item item, Box box) {
        String name = TimelineText.summary(item);
        double width = TimelineCanvas.measure(name, Face.SMALL) + 2 * NAME_MARGIN;
        TimeAxis axis = layout.axis();
        boolean roomAfter = box.right() + width <= layout.width()
                && item.lane().itemsBetween(item.start(), axis.time(box.right() + width)).stream()
                        .noneMatch(other -> !other.isHold() && other.end() > item.start());
        if (roomAfter && !item.container().isRepeated()) {
            canvas.centredText(name, box.withSpan(box.right(), width), Face.SMALL, canvas.color(Role.MUTED_TEXT));
            return;
        }
        double right = Math.min(box.right(), layout.width() - 2 * NAME_MARGIN) - 2;
        double left = Math.max(right - width, Math.max(box.x() + CLEAR_START, TimeAxis.LEFT));
        if (right - left >= Math.min(width, 2 * CLEAR_START)) {
            Box backing = box.inset(3).withSpan(left, right - left);
            canvas.fillRounded(backing, faded(canvas.tint(color, 0.1), 0.85));
            canvas.centredText(name, backing, Face.SMALL, canvas.color(Role.TEXT));
        }
    }
}
