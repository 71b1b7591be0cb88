package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas.Face;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import javafx.scene.paint.Color;

/** Paints the column of names on the left, and the Rest slot beside it. */
final class HeaderPainter extends PartPainter {
    private static final Texts TEXT = Texts.of(HeaderPainter.class);
    private static final double ICON_ROOM = 20;

    /** The share of a header that its name keeps, however long the lane's label is. */
    private static final double NAME_SHARE = 0.64;

    private static final double LABEL_GAP = 6;

    private final ButtonPainter buttons;

    HeaderPainter(PartPainter parent, ButtonPainter buttons) {
        super(parent);
        this.buttons = buttons;
    }

    static boolean endsNode(Layout layout, int index) {
        return index + 1 == layout.rows().size() || layout.rows().get(index + 1).kind() == Row.Kind.NODE;
    }

    void paint() {
        canvas.fill(new Box(0, 0, TimeAxis.LEFT, layout.height()), canvas.color(Role.PANEL));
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
        if (isOver(row)) {
            canvas.fill(box, canvas.color(Role.RAISED));
        }
        if (isNodeSelected(row)) {
            boolean head = row.kind() == Row.Kind.NODE || isSelected(header.id());
            canvas.fill(box, canvas.color(Role.SELECTED, head ? 1 : 0.45));
            canvas.fill(box.withSpan(0, 2), canvas.color(Role.ACCENT));
        }
        if (endsNode(layout, index)) {
            canvas.fill(new Box(0, box.bottom() - 1, TimeAxis.LEFT, 1), canvas.color(Role.FAINT_BORDER));
        }
    }

    private void name(Row row, Box whole) {
        Color muted = canvas.color(Role.MUTED_TEXT);
        Lane lane = row.lane();
        Box box = paintLabel(row, whole);
        if (row.kind() == Row.Kind.NODE) {
            boolean exists = layout.timeline().document().nodes().contains(row.node());
            canvas.icon(TimelineText.nodeIcon(layout.timeline(), row.node()), box.withSpan(box.x(), 14), 14, muted);
            Role role = row.subtreeTracks().isEmpty() ? Role.MUTED_TEXT : Role.TEXT;
            canvas.name(row.node(), afterIcon(box), Face.NAME, canvas.color(exists ? role : Role.DANGER));
        } else if (row.tracks().isEmpty()) {
            canvas.icon("mdi2c-chart-timeline", box.withSpan(box.x(), 14), 13, muted);
            canvas.text(TEXT.get("track.none"), afterIcon(box), Face.PLAIN, muted);
        } else if (row.kind() == Row.Kind.TRACK || lane == null) {
            Container track = row.tracks().get(0);
            int number = layout.timeline().tracksOf(row.node()).indexOf(track) + 1;
            boolean sound = track.holdsOnlySounds();
            canvas.icon(sound ? "mdi2w-waveform" : "mdi2c-chart-timeline", box.withSpan(box.x(), 14), 13, muted);
            String name = track.track().has(Fields.TAG)
                    ? TEXT.get("track.tagged", Integer.toString(track.track().get(Fields.TAG)))
                    : sound ? TEXT.get("track.sound") : TEXT.get("track", number);
            canvas.text(name, afterIcon(box), Face.PLAIN, muted);
        } else if (row.kind() == Row.Kind.GROUP) {
            canvas.icon("mdi2s-subdirectory-arrow-right", box.withSpan(box.x(), 14), 13, muted);
            String name = lane.container().group().map(TimelineText::name).orElse("");
            canvas.name(name, afterIcon(box), Face.PLAIN, muted);
        }
    }

    /** Paints what a row holds at the right of a header's text, and returns the room that is left for the name. */
    private Box paintLabel(Row row, Box whole) {
        List<String> labels = TimelineText.labels(row);
        if (labels.isEmpty()) {
            return whole;
        }
        double wanted = row.kind() == Row.Kind.NODE
                ? ICON_ROOM + TimelineCanvas.measure(row.node(), Face.NAME) + 1
                : whole.width() / 2;
        double kept =
                row.kind() == Row.Kind.LANE ? ICON_ROOM : Math.min(wanted + LABEL_GAP, whole.width() * NAME_SHARE);
        Box room = whole.withSpan(whole.x() + kept, whole.width() - kept);
        double start =
                canvas.rightText(asManyAsFit(labels, room.width()), room, Face.SMALL, canvas.color(Role.MUTED_TEXT));
        return whole.withSpan(whole.x(), start - LABEL_GAP - whole.x());
    }

    /** The first labels whole, and a count of the others. */
    private static String asManyAsFit(List<String> labels, double room) {
        String text = String.join(", ", labels);
        for (int count = labels.size() - 1; count > 0 && TimelineCanvas.measure(text, Face.SMALL) > room; count--) {
            text = String.join(", ", labels.subList(0, count)) + " +" + (labels.size() - count);
        }
        return text;
    }

    private static Box afterIcon(Box box) {
        return box.withSpan(box.x() + ICON_ROOM, box.width() - ICON_ROOM);
    }
}
