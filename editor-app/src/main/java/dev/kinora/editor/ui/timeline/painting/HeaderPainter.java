package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.paint.Color;

/** Paints the column of names on the left, and the Rest slot beside it. */
final class HeaderPainter {
    private static final Texts TEXT = Texts.of(HeaderPainter.class);
    private static final double ICON_ROOM = 20;

    /** A lane is named after its first few items, so that naming a long one costs no more than a short one. */
    private static final int ITEMS_THAT_NAME = 16;

    private final PaintContext painting;
    private final TimelineCanvas pen;
    private final Layout layout;
    private final ButtonPainter buttons;

    HeaderPainter(PaintContext painting, ButtonPainter buttons) {
        this.painting = painting;
        this.pen = painting.pen();
        this.layout = painting.layout();
        this.buttons = buttons;
    }

    static boolean endsNode(Layout layout, int index) {
        return index + 1 == layout.rows().size() || layout.rows().get(index + 1).kind() == Row.Kind.NODE;
    }

    void paint() {
        pen.fill(new Box(0, 0, TimeAxis.LEFT, layout.height()), pen.color(Role.PANEL));
        layout.visibleRows()
                .forEach(index -> layout.spots(index).stream()
                        .dropWhile(spot -> spot.part() != Spot.Part.HEADER)
                        .forEach(spot -> {
                            switch (spot.part()) {
                                case HEADER -> background(spot, index);
                                case LABEL -> name(spot.row(), spot.box());
                                default -> buttons.paint(spot);
                            }
                        }));
    }

    private void background(Spot header, int index) {
        Row row = header.row();
        Box box = header.box();
        if (painting.isOver(row)) {
            pen.fill(box, pen.color(Role.RAISED));
        }
        if (painting.state().editing().selection().nodes().contains(row.node())) {
            boolean head = row.kind() == Row.Kind.NODE || painting.isSelected(header.id());
            pen.fill(box, TimelineCanvas.faded(pen.color(Role.SELECTED), head ? 1 : 0.45));
            pen.fill(box.across(0, 2), pen.color(Role.ACCENT));
        }
        if (endsNode(layout, index)) {
            pen.fill(new Box(0, box.bottom() - 1, TimeAxis.LEFT, 1), pen.color(Role.FAINT_BORDER));
        }
    }

    private void name(Row row, Box box) {
        Color muted = pen.color(Role.MUTED_TEXT);
        Lane lane = row.lane();
        if (row.kind() == Row.Kind.NODE) {
            Optional<NodeSpec> node = layout.timeline().document().nodes().find(row.node());
            pen.icon(
                    node.map(spec -> ActionStyle.icon(spec.kind())).orElse("mdi2h-help-circle-outline"),
                    box.across(box.x(), 14),
                    14,
                    muted);
            Role role = row.tracks().isEmpty() ? Role.MUTED_TEXT : Role.TEXT;
            pen.text(
                    row.node(),
                    afterIcon(box),
                    TimelineCanvas.Face.NAME,
                    pen.color(node.isPresent() ? role : Role.DANGER));
        } else if (row.kind() == Row.Kind.TRACK || lane == null) {
            Container track = row.tracks().get(0);
            int number = layout.timeline().tracksOf(row.node()).indexOf(track) + 1;
            pen.icon("mdi2c-chart-timeline", box.across(box.x(), 14), 13, muted);
            pen.text(
                    track.track().has(Fields.TAG)
                            ? TEXT.get(
                                    "track.tagged",
                                    Integer.toString(track.track().get(Fields.TAG)))
                            : TEXT.get("track", number),
                    afterIcon(box),
                    TimelineCanvas.Face.PLAIN,
                    muted);
        } else if (row.kind() == Row.Kind.GROUP) {
            pen.icon("mdi2s-subdirectory-arrow-right", box.across(box.x(), 14), 13, muted);
            pen.text(
                    lane.container().group().map(TimelineText::name).orElse(""),
                    afterIcon(box),
                    TimelineCanvas.Face.PLAIN,
                    muted);
        } else {
            pen.text(properties(lane), afterIcon(box), TimelineCanvas.Face.PLAIN, pen.color(Role.FAINT_TEXT));
        }
    }

    private static Box afterIcon(Box box) {
        return box.across(box.x() + ICON_ROOM, box.width() - ICON_ROOM);
    }

    private static String properties(Lane lane) {
        return lane.items().stream()
                .limit(ITEMS_THAT_NAME)
                .flatMap(item -> item.property().stream())
                .distinct()
                .map(property -> TEXT.get("property." + property))
                .collect(Collectors.joining(", "));
    }
}
