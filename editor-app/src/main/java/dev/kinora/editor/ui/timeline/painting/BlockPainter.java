package dev.kinora.editor.ui.timeline.painting;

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
final class BlockPainter {
    private static final double ICON_ROOM = 17;
    private static final double TIE_MARK = 17;
    private static final double TIE_HEIGHT = 14;
    private static final double TIE_MARGIN = 5;
    private static final double HATCH = 7;
    private static final double MARKER_RADIUS = 6.5;

    /** In a narrower block, nothing but its colour can be made out. */
    private static final double DETAIL_WIDTH = 14;

    private final PaintContext painting;
    private final TimelineCanvas pen;
    private final GraphicsContext graphics;
    private final Layout layout;
    private final FilmStripPainter thumbnails;

    BlockPainter(PaintContext painting, FilmStripPainter thumbnails) {
        this.painting = painting;
        pen = painting.pen();
        graphics = pen.graphics();
        layout = painting.layout();
        this.thumbnails = thumbnails;
    }

    void block(Spot spot) {
        Item item = spot.items().get(0);
        Box box = spot.box().across(spot.box().x(), spot.box().width() - 1);
        Color color = ActionStyle.color(item.core().type());
        boolean selected = painting.isSelected(item);
        if (item.kind() == Item.Kind.HOLD) {
            hatch(box, TimelineCanvas.faded(color, painting.isOver(spot) ? 0.6 : 0.35));
        } else {
            pen.round(
                    box,
                    pen.tint(
                            color,
                            (spot.ghost() ? 0.45 : selected ? 0.42 : 0.28) + (painting.isOver(spot) ? 0.07 : 0)));
        }
        if (box.width() >= DETAIL_WIDTH) {
            item.wrapped().find(Catalog.EASE).filter(ActionSpec::isComplete).ifPresent(ease -> {
                EaseLine.fill(pen, ease, box.inset(2), TimelineCanvas.faded(color, 0.2));
                EaseLine.stroke(pen, ease, box.inset(2), TimelineCanvas.faded(color, 0.4));
            });
            item.inside()
                    .filter(inside -> !spot.ghost())
                    .ifPresent(
                            inside -> miniature(List.of(inside), new Box(box.x(), box.bottom() - 4, box.width(), 2)));
            if (item.core().is(Catalog.ANIMATE) && item.core().isComplete()) {
                thumbnails.paint(pen, painting.state().preview().assets(), item.core(), box.inset(1));
            }
        }
        border(box, TimelineCanvas.faded(color, item.kind() == Item.Kind.HOLD ? 0.4 : 0.75), selected && !spot.ghost());
    }

    private void border(Box box, Color color, boolean selected) {
        pen.outline(box, selected ? pen.color(Role.TEXT) : color, selected ? 1.5 : 1);
    }

    private void hatch(Box whole, Color color) {
        Box box = pen.cut(whole).inset(1);
        graphics.setStroke(color);
        graphics.setLineWidth(1);
        for (double x = box.x() - box.height(); x < box.right(); x += HATCH) {
            double from = Math.max(x, box.x());
            double to = Math.min(x + box.height(), box.right());
            graphics.strokeLine(from, box.bottom() - (from - x), to, box.bottom() - (to - x));
        }
    }

    /** The items that a closed group or a bar stands for, as strips of their colours that share a box. */
    private void miniature(List<Container> containers, Box box) {
        TimeAxis axis = layout.axis();
        List<Lane> lanes = containers.stream()
                .flatMap(container -> container.lanes().stream())
                .limit(4)
                .toList();
        double height = Math.max(2, Math.floor(box.height() / Math.max(1, lanes.size())));
        for (int i = 0; i < lanes.size(); i++) {
            double y = Math.min(box.y() + i * height, box.bottom() - height);
            double covered = Math.max(box.x() + 2, TimeAxis.LEFT);
            for (Item item : lanes.get(i).itemsBetween(axis.time(TimeAxis.LEFT), axis.time(layout.width()))) {
                double left = Math.max(covered, Math.rint(axis.x(item.start())));
                double right = Math.min(box.right() - 2, Math.rint(axis.x(item.end())) - 1);
                if (right > left && item.kind() != Item.Kind.HOLD) {
                    pen.fill(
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
        boolean selected = spot.row().trackIds().stream().allMatch(painting::isSelected);
        Box shape = spot.row().folded() ? box : new Box(box.x(), box.centreY() - 4, box.width(), 8);
        pen.round(shape, pen.tint(color, (selected ? 0.42 : 0.25) + (painting.isOver(spot) ? 0.08 : 0)));
        if (spot.row().folded() && !spot.ghost()) {
            miniature(spot.row().tracks(), new Box(box.x() + 1, box.y() + 6, box.width() - 2, 9));
        }
        border(shape, TimelineCanvas.faded(color, 0.6), selected && !spot.ghost());
    }

    void marker(Spot spot) {
        double x = spot.box().centreX();
        double y = spot.box().y() + MARKER_RADIUS + 2;
        Item item = spot.items().get(0);
        boolean selected = !spot.ghost() && spot.items().stream().anyMatch(painting::isSelected);
        Color own = ActionStyle.color(item.core().type());
        Color color = painting.isOver(spot) ? pen.ink(own) : own;
        pen.fill(new Box(x - 1, y, 2, spot.box().y() + Layout.ROW_HEIGHT - Layout.BLOCK_MARGIN - 1 - y), color);
        graphics.setFill(color);
        graphics.setStroke(selected ? pen.color(Role.TEXT) : pen.tint(color, 0));
        graphics.setLineWidth(1.5);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        if (spot.items().size() > 1) {
            Box disc = new Box(x - 7, y - 7, 14, 14);
            graphics.fillOval(disc.x(), disc.y(), disc.width(), disc.height());
            graphics.strokeOval(disc.x(), disc.y(), disc.width(), disc.height());
            pen.centredText(
                    spot.items().size() > 9
                            ? "+"
                            : Integer.toString(spot.items().size()),
                    disc,
                    TimelineCanvas.Face.STRONG,
                    Theme.DARK.color(Role.WELL));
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
                    .map(spot.items().size() == 1 ? TimelineText::beforeTie : TimelineText::summary)
                    .collect(Collectors.joining(" · "));
            Box room = pastTrackHandle(box);
            pen.text(
                    names,
                    beforeTie(item, room, TimelineCanvas.measure(names, TimelineCanvas.Face.SMALL)),
                    TimelineCanvas.Face.SMALL,
                    pen.color(Role.MUTED_TEXT));
        } else if (item.kind() == Item.Kind.HOLD) {
            double width = TimelineCanvas.measure(TimelineText.summary(item), TimelineCanvas.Face.SMALL) + 8;
            if (width <= box.width()) {
                Box plate = box.inset(3).across(box.x(), width);
                pen.round(plate, pen.tint(Color.TRANSPARENT, 0));
                pen.centredText(
                        TimelineText.summary(item), plate, TimelineCanvas.Face.SMALL, pen.color(Role.MUTED_TEXT));
            }
        } else {
            Box room = beforeTie(
                    item,
                    box.across(box.x(), buttonsStart(spot) - box.x()).moved(0, item.kind() == Item.Kind.GROUP ? -1 : 0),
                    ICON_ROOM + TimelineCanvas.measure(TimelineText.beforeTie(item), TimelineCanvas.Face.PLAIN));
            if (!item.core().is(Catalog.ANIMATE)
                    || item.core().has(Fields.LABEL)
                    || !item.core().isComplete()) {
                words(item.core(), TimelineText.beforeTie(item), room);
            }
        }
    }

    /** Paints a tied item's mark and parameters after words of some width, and returns the room that is left for those. */
    private Box beforeTie(Item item, Box room, double words) {
        String names = TimelineText.parameters(item);
        if (names.isEmpty() || room.width() < TIE_MARK) {
            return room;
        }
        double whole = TIE_MARK + TimelineCanvas.measure(names, TimelineCanvas.Face.SMALL) + TIE_MARGIN;
        double width = room.width() < ICON_ROOM + 2 * TIE_MARK ? TIE_MARK : Math.min(whole, room.width() - ICON_ROOM);
        double left = Math.min(room.x() + words + TIE_MARGIN + 1, room.right() - width);
        Box plate = new Box(left, Math.rint(room.centreY() - TIE_HEIGHT / 2), width, TIE_HEIGHT);
        Color accent = pen.color(Role.ACCENT);
        pen.round(plate, pen.tint(accent, 0.1));
        pen.icon("mdi2v-variable", plate.across(left, TIE_MARK), 12, accent);
        pen.text(names, plate.across(left + TIE_MARK, width - TIE_MARK), TimelineCanvas.Face.SMALL, accent);
        return room.across(room.x(), left - room.x() - TIE_MARGIN);
    }

    /** The name of a track's last marker starts where the track's loop handle shows. */
    private Box pastTrackHandle(Box name) {
        return layout.spots(layout.rowAt(name.y())).stream()
                .filter(spot ->
                        spot.part() == Spot.Part.LOOP_HANDLE && spot.items().isEmpty())
                .filter(handle -> handle.box().contains(name.x(), name.centreY()))
                .filter(handle -> ButtonPainter.showsLoopHandle(painting, handle))
                .findFirst()
                .map(handle -> name.across(
                        handle.box().right() + 3, name.right() - handle.box().right() - 3))
                .orElse(name);
    }

    /** Words give way to the buttons that show on the block under the pointer. */
    private double buttonsStart(Spot label) {
        if (!ButtonPainter.showsButtons(painting, label)) {
            return label.box().right();
        }
        return layout.spots(layout.rowAt(label.box().y())).stream()
                .filter(spot -> spot.part() == Spot.Part.FOREVER && spot.items().equals(label.items()))
                .mapToDouble(spot -> spot.box().x())
                .findFirst()
                .orElse(label.box().right());
    }

    private void words(ActionSpec action, String whole, Box box) {
        if (box.width() >= 11) {
            pen.icon(
                    ActionStyle.icon(action.type()),
                    box.across(box.x(), 13),
                    13,
                    pen.ink(ActionStyle.color(action.type())));
            Box room = box.across(box.x() + ICON_ROOM, box.width() - ICON_ROOM);
            String type = ActionStyle.title(action.type()) + " ";
            // Colour and icon tell the type, so where room is short, the values stay.
            boolean valuesOnly = whole.startsWith(type)
                    && !action.has(Fields.LABEL)
                    && TimelineCanvas.measure(whole, TimelineCanvas.Face.PLAIN) > room.width();
            pen.text(
                    valuesOnly ? whole.substring(type.length()) : whole,
                    room,
                    TimelineCanvas.Face.PLAIN,
                    pen.color(Role.TEXT));
        }
    }

    /** What is being carried, outlined in a colour that says whether it can be dropped. */
    void floating(Box box, @Nullable ActionSpec action, Color outline) {
        pen.round(
                box,
                TimelineCanvas.faded(
                        pen.tint(ActionStyle.color(action == null ? Catalog.SEQUENCE : action.type()), 0.45), 0.9));
        pen.outline(box, outline, 1.5);
        if (action != null) {
            words(action, ActionStyle.summary(action), box.across(box.x() + 7, box.width() - 12));
        }
    }
}
