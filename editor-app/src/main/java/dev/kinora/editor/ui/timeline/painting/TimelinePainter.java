package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Texts;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import javafx.scene.paint.Color;

/** Paints the timeline from back to front: lanes, blocks, then the headers and the ruler, which cover what sticks out. */
public final class TimelinePainter {
    private static final Texts TEXT = Texts.of(TimelinePainter.class);
    private static final double GHOST_OPACITY = 0.35;

    private final PaintContext painting;
    private final TimelineCanvas pen;
    private final Layout layout;
    private final LongPredicate played;
    private final BlockPainter blocks;
    private final ButtonPainter buttons;

    public TimelinePainter(PaintContext painting, FilmStripPainter thumbnails) {
        this.painting = painting;
        pen = painting.pen();
        layout = painting.layout();
        played = painting.state().preview().playedTracks();
        blocks = new BlockPainter(painting, thumbnails);
        buttons = new ButtonPainter(painting);
    }

    public void paint(DragFeedback feedback, Optional<Box> loopBand) {
        RulerPainter ruler = new RulerPainter(painting);
        pen.fill(new Box(0, 0, layout.width(), layout.height()), background());
        layout.visibleRows().forEach(this::laneBackground);
        ruler.grid(loopBand);
        layout.visibleRows().forEach(index -> lane(index, feedback.marks().isEmpty()));
        feedback.marks().stream()
                .sorted(Comparator.comparing(DragFeedback.Mark::kind))
                .forEach(mark -> mark(mark, feedback.refused()));
        new HeaderPainter(painting, buttons).paint();
        ruler.paint(loopBand);
    }

    private Color background() {
        return pen.color(pen.theme() == Theme.DARK ? Role.WELL : Role.RAISED);
    }

    private void laneBackground(int index) {
        Row row = layout.rows().get(index);
        Box box = layout.rowBox(index);
        if (painting.state().editing().selection().nodes().contains(row.node())) {
            pen.fill(box, TimelineCanvas.faded(pen.color(Role.SELECTED), 0.45));
        }
        pen.fill(
                new Box(0, box.bottom() - 1, box.width(), 1),
                TimelineCanvas.faded(pen.color(Role.FAINT_BORDER), HeaderPainter.endsNode(layout, index) ? 1 : 0.4));
        for (Optional<Item> group = Optional.ofNullable(row.lane())
                        .flatMap(lane -> lane.container().group());
                group.isPresent();
                group = group.get().container().group()) {
            Box span = layout.blockBox(
                    index, group.get().start(), group.get().span().passEnd());
            pen.fill(
                    box.across(span.x(), span.width()).moved(0, -1),
                    TimelineCanvas.faded(ActionStyle.color(Catalog.SEQUENCE), 0.14));
        }
    }

    private void lane(int index, boolean idle) {
        Row row = layout.rows().get(index);
        double opacity = (row.tracks().isEmpty() || row.trackIds().stream().anyMatch(played::test)) ? 1 : GHOST_OPACITY;
        for (Spot spot : layout.spots(index)) {
            if (spot.part() == Spot.Part.HEADER) {
                break;
            }
            pen.graphics().setGlobalAlpha(spot.ghost() ? opacity * GHOST_OPACITY : opacity);
            switch (spot.part()) {
                case SPACE -> {
                    if (idle) {
                        invite(spot, index);
                    }
                }
                case BLOCK -> blocks.block(spot);
                case MARKER -> blocks.marker(spot);
                case BAR -> blocks.bar(spot);
                case LABEL -> blocks.label(spot);
                default -> buttons.paint(spot);
            }
        }
        pen.graphics().setGlobalAlpha(1);
    }

    /** An empty lane says how to fill it while it is selected, or is the first of an empty animation. */
    private void invite(Spot space, int index) {
        Set<String> selected = painting.state().editing().selection().nodes();
        boolean chosen = selected.contains(space.row().node());
        if (space.row().tracks().isEmpty() && (chosen || (index == 0 && selected.isEmpty()))) {
            pen.text(
                    TEXT.get(chosen ? "empty.lane" : "empty.animation"),
                    space.box().moved(26, 0),
                    TimelineCanvas.Face.PLAIN,
                    pen.color(Role.MUTED_TEXT));
        }
    }

    private void mark(DragFeedback.Mark mark, boolean refused) {
        Color color = pen.color(refused ? Role.DANGER : Role.ACCENT);
        switch (mark.kind()) {
            case SNAP -> pen.fill(mark.box(), pen.color(Role.WARNING));
            case CARET -> pen.fill(mark.box(), refused ? color : pen.color(Role.TEXT));
            case VACATED -> pen.round(mark.box(), TimelineCanvas.faded(background(), 0.65));
            case FLOATING -> blocks.floating(mark.box(), mark.action(), color);
            case FRAME -> {
                pen.round(mark.box(), TimelineCanvas.faded(color, 0.14));
                pen.outline(mark.box(), color, 1);
            }
        }
    }
}
