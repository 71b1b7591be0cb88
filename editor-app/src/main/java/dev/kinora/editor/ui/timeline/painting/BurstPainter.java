package dev.kinora.editor.ui.timeline.painting;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas.Face;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.text.Texts;
import javafx.scene.paint.Color;

/** Paints a burst: a block while it emits, and a wedge while its last particles fade. */
final class BurstPainter extends PartPainter {
    private static final Texts TEXT = Texts.of(BurstPainter.class);
    private static final double ICON = 13;
    private static final double PADDING = 7;

    private final TimelineView view;

    BurstPainter(PartPainter parent, TimelineView view) {
        super(parent);
        this.view = view;
    }

    void burst(Spot spot) {
        Burst burst = layout.burstOf(spot);
        Color color = ActionStyle.color(Catalog.START_PARTICLES);
        boolean open = Double.isInfinite(burst.stop());
        Box box = spot.box();
        Box emitting = open ? box : layout.blockBox(layout.rowAt(box.y()), burst.start(), burst.stop());
        boolean selected = view.isSelected(burst);
        tail(
                box.withSpan(emitting.right(), box.right() - emitting.right()),
                faded(color, isHovered(spot) ? 0.36 : 0.26));
        canvas.fillRounded(emitting, canvas.tint(color, (selected ? 0.55 : 0.42) + (isHovered(spot) ? 0.07 : 0)));
        canvas.outline(emitting, selected ? canvas.color(Role.TEXT) : color, selected ? 1.5 : 1);
        if (open) {
            canvas.icon(
                    "mdi2i-infinity",
                    box.withSpan(box.right() - ICON - PADDING, ICON),
                    (int) ICON,
                    canvas.color(Role.TEXT));
        }
        if (!spot.ghost()) {
            label(burst, box, emitting, color);
        }
    }

    private void tail(Box whole, Color color) {
        Box box = canvas.clipped(whole);
        if (box.width() > 0) {
            double left = whole.height() / 2 * (whole.right() - box.x()) / whole.width();
            double right = whole.height() / 2 * (whole.right() - box.right()) / whole.width();
            double middle = box.centreY();
            canvas.graphics().setFill(color);
            canvas.graphics()
                    .fillPolygon(
                            new double[] {box.x(), box.right(), box.right(), box.x()},
                            new double[] {middle - left, middle - right - 1, middle + right + 1, middle + left},
                            4);
        }
    }

    /** A short burst has its name on its tail. */
    private void label(Burst burst, Box whole, Box emitting, Color color) {
        String text = Double.isInfinite(burst.stop())
                ? TEXT.get("burst.endless")
                : TEXT.get("burst.emits", NumberText.format(Math.round((burst.stop() - burst.start()) * 100) / 100.0));
        boolean fits = emitting.width() >= TimelineCanvas.measure(text, Face.PLAIN) + ICON + 3 * PADDING;
        double left = Math.max(fits ? emitting.x() : emitting.right(), TimeAxis.LEFT) + PADDING;
        if (left + ICON < whole.right()) {
            canvas.icon(
                    ActionStyle.icon(NodeKind.PARTICLES),
                    whole.withSpan(left, ICON),
                    (int) ICON,
                    canvas.contrasting(color));
            canvas.text(
                    text,
                    whole.withSpan(left + ICON + 4, whole.right() - left - ICON - PADDING),
                    Face.PLAIN,
                    canvas.color(Role.TEXT));
        }
    }
}
