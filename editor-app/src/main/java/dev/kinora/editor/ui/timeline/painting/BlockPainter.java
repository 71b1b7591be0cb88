package dev.kinora.editor.ui.timeline.painting;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas.Face;
import dev.kinora.editor.ui.timeline.view.InstanceText;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import org.jspecify.annotations.Nullable;

/** Paints blocks, groups, holds, markers and bars. */
final class BlockPainter extends PartPainter {
    private static final double ICON_ROOM = 17;
    private static final double TIE_MARK = 17;
    private static final double TIE_HEIGHT = 14;
    private static final double TIE_MARGIN = 5;
    private static final int STRIPS = 4;

    /** Of more lanes, a miniature shows an even sample, so that a parent of thousands paints quickly. */
    private static final int MOST_MINIATURE_LANES = 64;

    private static final double HATCH = 7;
    private static final double MARKER_RADIUS = 6.5;

    /** A block narrower than this shows only its colour. */
    private static final double DETAIL_WIDTH = 14;

    private final GraphicsContext graphics;
    private final ButtonPainter buttons;
    private final FrameStripPainter frameStrips;

    BlockPainter(PartPainter parent, ButtonPainter buttons, FrameStripPainter frameStrips) {
        super(parent);
        this.buttons = buttons;
        graphics = canvas.graphics();
        this.frameStrips = frameStrips;
    }

    void block(Spot spot) {
        Item item = spot.items().get(0);
        Box box = spot.box().withSpan(spot.box().x(), spot.box().width() - 1);
        Color color = ActionStyle.color(item.core().type());
        boolean selected = isSelected(item);
        if (item.kind() == Item.Kind.HOLD) {
            hatch(box, faded(color, isOver(spot) ? 0.6 : 0.35));
        } else {
            double strength = spot.ghost() ? 0.45 : selected ? 0.42 : 0.28;
            canvas.fillRounded(box, canvas.tint(color, strength + (isOver(spot) ? 0.07 : 0)));
        }
        if (box.width() >= DETAIL_WIDTH) {
            item.wrapped().find(Catalog.EASE).filter(ActionSpec::isComplete).ifPresent(ease -> {
                EaseLine.fill(canvas, ease, box.inset(2), faded(color, 0.2));
                EaseLine.stroke(canvas, ease, box.inset(2), faded(color, 0.4));
            });
            item.inside()
                    .filter(inside -> !spot.ghost())
                    .ifPresent(
                            inside -> miniature(List.of(inside), new Box(box.x(), box.bottom() - 4, box.width(), 2)));
            if (item.core().is(Catalog.MOTION)) {
                // A second outline tells an instance from a block, whatever its colour.
                canvas.outline(box.inset(2), faded(color, 0.5), 1);
            }
            if (item.core().is(Catalog.ANIMATE) && item.core().isComplete()) {
                frameStrips.paint(canvas, state.preview().assets(), item.core(), box.inset(1));
            }
        }
        border(box, faded(color, item.kind() == Item.Kind.HOLD ? 0.4 : 0.75), selected && !spot.ghost());
    }

    private void border(Box box, Color color, boolean selected) {
        canvas.outline(box, selected ? canvas.color(Role.TEXT) : color, selected ? 1.5 : 1);
    }

    private void hatch(Box whole, Color color) {
        Box box = canvas.clipped(whole).inset(1);
        graphics.setStroke(color);
        graphics.setLineWidth(1);
        for (double x = box.x() - box.height(); x < box.right(); x += HATCH) {
            double from = Math.max(x, box.x());
            double to = Math.min(x + box.height(), box.right());
            graphics.strokeLine(from, box.bottom() - (from - x), to, box.bottom() - (to - x));
        }
    }

    /** Paints the items inside a closed group or a bar as thin coloured strips. Many lanes share the few strips. */
    private void miniature(List<Container> containers, Box box) {
        TimeAxis axis = layout.axis();
        List<Lane> lanes = containers.stream()
                .flatMap(container -> container.lanes().stream())
                .toList();
        int strips = Math.min(STRIPS, lanes.size());
        double height = Math.max(2, Math.min(4, Math.floor(box.height() / Math.max(1, strips))));
        double top = box.y() + Math.max(0, Math.floor((box.height() - height * strips + 1) / 2));
        int drawn = Math.min(MOST_MINIATURE_LANES, lanes.size());
        for (int i = 0; i < drawn; i++) {
            Lane lane = lanes.get(i * (lanes.size() - 1) / Math.max(1, drawn - 1));
            double y = Math.min(top + i % strips * height, box.bottom() - height);
            double covered = Math.max(box.x() + 2, TimeAxis.LEFT);
            for (Item item : lane.itemsBetween(axis.time(TimeAxis.LEFT), axis.time(layout.width()))) {
                double left = Math.max(covered, Math.rint(axis.x(item.start())));
                double right = Math.min(box.right() - 2, Math.rint(axis.x(item.end())) - 1);
                if (right > left && item.kind() != Item.Kind.HOLD) {
                    canvas.fill(
                            new Box(left, y, right - left, height > 2 ? height - 1 : height),
                            ActionStyle.color(item.core().type()));
                    covered = right + 1;
                }
            }
        }
    }

    void bar(Spot spot) {
        Box box = spot.box();
        Color color = ActionStyle.color(Catalog.SEQUENCE);
        boolean selected = spot.row().subtreeTracks().stream().allMatch(this::isWhollySelected);
        double thickness = Math.min(8, box.height() - 3);
        Box shape = spot.row().folded()
                ? box
                : new Box(box.x(), Math.floor(box.centreY() - thickness / 2), box.width(), thickness);
        canvas.fillRounded(shape, canvas.tint(color, (selected ? 0.42 : 0.25) + (isOver(spot) ? 0.08 : 0)));
        if (spot.row().folded() && !spot.ghost()) {
            miniature(spot.row().subtreeTracks(), new Box(box.x() + 1, box.y() + 2, box.width() - 2, 12));
        }
        border(shape, faded(color, 0.6), selected && !spot.ghost());
    }

    private boolean isWhollySelected(Container track) {
        return isSelected(track.id())
                || (!track.lanes().isEmpty()
                        && track.lanes().stream()
                                .flatMap(lane -> lane.items().stream())
                                .allMatch(item -> item.isHold() || isSelected(item)));
    }

    void marker(Spot spot) {
        double x = spot.box().centreX();
        double y = spot.box().y() + MARKER_RADIUS + 1.5;
        Item item = spot.items().get(0);
        boolean selected = !spot.ghost() && spot.items().stream().anyMatch(this::isSelected);
        Color own = ActionStyle.color(item.core().type());
        Color color = isOver(spot) ? canvas.contrasting(own) : own;
        canvas.fill(new Box(x - 1, y, 2, spot.box().y() + Layout.ROW_HEIGHT - Layout.BLOCK_MARGIN - 1 - y), color);
        graphics.setFill(color);
        graphics.setStroke(selected ? canvas.color(Role.TEXT) : canvas.tint(color, 0));
        graphics.setLineWidth(1.5);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        if (spot.items().size() > 1) {
            Box disc = new Box(x - 7, y - 7, 14, 14);
            graphics.fillOval(disc.x(), disc.y(), disc.width(), disc.height());
            graphics.strokeOval(disc.x(), disc.y(), disc.width(), disc.height());
            int count = spot.items().size();
            canvas.centredText(
                    count > 9 ? "+" : Integer.toString(count), disc, Face.STRONG, Theme.DARK.color(Role.WELL));
        } else {
            double[] xs = {x, x + MARKER_RADIUS, x, x - MARKER_RADIUS};
            double[] ys = {y - MARKER_RADIUS, y, y + MARKER_RADIUS, y};
            graphics.fillPolygon(xs, ys, xs.length);
            graphics.strokePolygon(xs, ys, xs.length);
        }
    }

    void label(Spot spot) {
        Item item = spot.items().get(0);
        Box box = spot.box();
        if (item.kind() == Item.Kind.MARKER) {
            String names = spot.items().stream()
                    .limit(4)
                    .map(spot.items().size() == 1 ? TimelineText::summaryWithoutParameters : TimelineText::summary)
                    .collect(Collectors.joining(" · "));
            Box room = pastTrackHandle(box);
            Box textRoom = paintParameters(item, room, TimelineCanvas.measure(names, Face.SMALL));
            canvas.text(names, textRoom, Face.SMALL, canvas.color(Role.MUTED_TEXT));
        } else if (item.kind() == Item.Kind.HOLD) {
            double width = TimelineCanvas.measure(TimelineText.summary(item), Face.SMALL) + 8;
            if (width <= box.width()) {
                Box background = box.inset(3).withSpan(box.x(), width);
                canvas.fillRounded(background, canvas.tint(Color.TRANSPARENT, 0));
                canvas.centredText(TimelineText.summary(item), background, Face.SMALL, canvas.color(Role.MUTED_TEXT));
            }
        } else {
            String text = TimelineText.summaryWithoutParameters(item) + InstanceText.details(item.core());
            Box whole = box.withSpan(box.x(), buttonsStart(spot) - box.x())
                    .moved(0, item.kind() == Item.Kind.GROUP ? -1 : 0);
            Box room = paintParameters(item, whole, ICON_ROOM + TimelineCanvas.measure(text, Face.PLAIN));
            if (!item.core().is(Catalog.ANIMATE)
                    || item.core().has(Fields.LABEL)
                    || !item.core().isComplete()) {
                iconAndText(item.core(), text, room);
            }
        }
    }

    /** Paints an item's parameter names after a text of some width, and returns the room left for that text. */
    private Box paintParameters(Item item, Box room, double textWidth) {
        String names = TimelineText.parameters(item);
        if (names.isEmpty() || room.width() < TIE_MARK) {
            return room;
        }
        double whole = TIE_MARK + TimelineCanvas.measure(names, Face.SMALL) + TIE_MARGIN;
        double width = room.width() < ICON_ROOM + 2 * TIE_MARK ? TIE_MARK : Math.min(whole, room.width() - ICON_ROOM);
        double left = Math.min(room.x() + textWidth + TIE_MARGIN + 1, room.right() - width);
        Box background = new Box(left, Math.rint(room.centreY() - TIE_HEIGHT / 2), width, TIE_HEIGHT);
        Color accent = canvas.color(Role.ACCENT);
        canvas.fillRounded(background, canvas.tint(accent, 0.1));
        canvas.icon("mdi2v-variable", background.withSpan(left, TIE_MARK), 12, accent);
        canvas.text(names, background.withSpan(left + TIE_MARK, width - TIE_MARK), Face.SMALL, accent);
        return room.withSpan(room.x(), left - room.x() - TIE_MARGIN);
    }

    /** Moves the name of a track's last marker past the track's loop handle, if that shows in the same place. */
    private Box pastTrackHandle(Box name) {
        return layout.spots(layout.rowAt(name.y())).stream()
                .filter(spot ->
                        spot.part() == Spot.Part.LOOP_HANDLE && spot.items().isEmpty())
                .filter(handle -> handle.box().contains(name.x(), name.centreY()))
                .filter(buttons::showsLoopHandle)
                .findFirst()
                .map(handle -> name.withSpan(
                        handle.box().right() + 3, name.right() - handle.box().right() - 3))
                .orElse(name);
    }

    /** Where a block's text must end, to leave room for its buttons while they show. */
    private double buttonsStart(Spot label) {
        if (!buttons.showsButtons(label)) {
            return label.box().right();
        }
        return layout.spots(layout.rowAt(label.box().y())).stream()
                .filter(spot -> spot.part() == Spot.Part.FOREVER && spot.items().equals(label.items()))
                .mapToDouble(spot -> spot.box().x())
                .findFirst()
                .orElse(label.box().right());
    }

    private void iconAndText(ActionSpec action, String whole, Box box) {
        if (box.width() >= 11) {
            Color iconColor = canvas.contrasting(ActionStyle.color(action.type()));
            canvas.icon(ActionStyle.icon(action.type()), box.withSpan(box.x(), 13), 13, iconColor);
            Box room = box.withSpan(box.x() + ICON_ROOM, box.width() - ICON_ROOM);
            String type = ActionStyle.title(action.type()) + " ";
            // The colour and icon already show the type, so its name is dropped first when room is short.
            boolean valuesOnly = whole.startsWith(type)
                    && !action.has(Fields.LABEL)
                    && TimelineCanvas.measure(whole, Face.PLAIN) > room.width();
            canvas.text(valuesOnly ? whole.substring(type.length()) : whole, room, Face.PLAIN, canvas.color(Role.TEXT));
        }
    }

    /** Paints a dragged block, outlined in a colour that shows whether it can be dropped. */
    void floating(Box box, @Nullable ActionSpec action, Color outline) {
        Color color = ActionStyle.color(action == null ? Catalog.SEQUENCE : action.type());
        canvas.fillRounded(box, faded(canvas.tint(color, 0.45), 0.9));
        canvas.outline(box, outline, 1.5);
        if (action != null) {
            iconAndText(action, ActionStyle.summary(action), box.withSpan(box.x() + 7, box.width() - 12));
        }
    }
}
