package dev.kinora.editor.ui.timeline.painting;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas.Face;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Texts;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import javafx.scene.paint.Color;

/** Paints the timeline from back to front: lanes, blocks, then the headers and the ruler, which cover what sticks out. */
public final class TimelinePainter extends PartPainter {
    private static final Texts TEXT = Texts.of(TimelinePainter.class);
    private static final double GHOST_OPACITY = 0.35;

    private final LongPredicate played;
    private final BlockPainter blocks;
    private final SoundPainter sounds;
    private final ButtonPainter buttons;
    private final BurstPainter bursts;

    public TimelinePainter(
            TimelineCanvas canvas,
            TimelineView view,
            EditorState state,
            Optional<Spot> hovered,
            FrameStripPainter frameStrips) {
        super(canvas, view.layout(), state, hovered);
        played = state.preview().playedTracks();
        bursts = new BurstPainter(this, view);
        buttons = new ButtonPainter(this);
        sounds = new SoundPainter(this);
        blocks = new BlockPainter(this, buttons, frameStrips);
    }

    public void paint(DragFeedback feedback, Optional<Box> loopBand) {
        RulerPainter ruler = new RulerPainter(this);
        canvas.fill(new Box(0, 0, layout.width(), layout.height()), background());
        layout.visibleRows().forEach(this::laneBackground);
        ruler.grid(loopBand);
        layout.visibleRows().forEach(index -> lane(index, feedback.marks().isEmpty()));
        feedback.marks().stream()
                .sorted(Comparator.comparing(DragFeedback.Mark::kind))
                .forEach(mark -> mark(mark, feedback.refused()));
        new HeaderPainter(this, buttons).paint();
        ruler.paint(loopBand);
    }

    private Color background() {
        return canvas.color(canvas.theme() == Theme.DARK ? Role.WELL : Role.RAISED);
    }

    private void laneBackground(int index) {
        Row row = layout.rows().get(index);
        Box box = layout.wholeRowBox(index);
        if (isNodeSelected(row)) {
            canvas.fill(box, canvas.color(Role.SELECTED, 0.45));
        }
        canvas.fill(
                new Box(0, box.bottom() - 1, box.width(), 1),
                canvas.color(Role.FAINT_BORDER, HeaderPainter.endsNode(layout, index) ? 1 : 0.4));
        for (Optional<Item> group = Optional.ofNullable(row.lane())
                        .flatMap(lane -> lane.container().group());
                group.isPresent();
                group = group.get().container().group()) {
            Box span = layout.blockBox(
                    index, group.get().start(), group.get().span().passEnd());
            canvas.fill(
                    box.withSpan(span.x(), span.width()).moved(0, -1),
                    faded(ActionStyle.color(Catalog.SEQUENCE), 0.14));
        }
    }

    private void lane(int index, boolean idle) {
        Row row = layout.rows().get(index);
        double opacity =
                (row.subtreeTracks().isEmpty() || row.switchedIds().stream().anyMatch(played::test))
                        ? 1
                        : GHOST_OPACITY;
        for (Spot spot : layout.spots(index)) {
            if (spot.part() == Spot.Part.HEADER) {
                break;
            }
            canvas.graphics().setGlobalAlpha(spot.ghost() ? opacity * GHOST_OPACITY : opacity);
            switch (spot.part()) {
                case SPACE -> {
                    if (idle) {
                        emptyLaneHint(spot, index);
                    }
                }
                case BLOCK -> blocks.block(spot);
                case MARKER -> {
                    // Among other blocks a waveform may be covered, so there the marker stays.
                    if (!layout.showsWaveform(spot)
                            || !spot.items().get(0).lane().holdsOnlySounds()) {
                        blocks.marker(spot);
                    }
                }
                case SOUND -> sounds.sound(spot);
                case BAR -> blocks.bar(spot);
                case BURST -> bursts.burst(spot);
                case BURST_START, BURST_STOP -> {}
                case LABEL -> blocks.label(spot);
                default -> buttons.paint(spot);
            }
        }
        canvas.graphics().setGlobalAlpha(1);
    }

    /** Paints a hint in an empty lane if it is selected, or if it is the first lane of an empty animation. */
    private void emptyLaneHint(Spot space, int index) {
        Set<String> selected = state.editing().selection().nodes();
        boolean chosen = selected.contains(space.row().node());
        if (layout.rows().showsBursts(space.row())) {
            if (layout.bursts(space.row().node()).isEmpty()) {
                canvas.text(
                        TEXT.get("burst.empty"), space.box().moved(26, 0), Face.PLAIN, canvas.color(Role.MUTED_TEXT));
            }
        } else if (space.row().subtreeTracks().isEmpty()
                && (chosen
                        || (index == 0
                                && selected.isEmpty()
                                && layout.timeline().tracks().isEmpty()))) {
            String hint = TEXT.get(chosen ? "empty.lane" : "empty.animation");
            canvas.text(hint, space.box().moved(26, 0), Face.PLAIN, canvas.color(Role.MUTED_TEXT));
        }
    }

    private void mark(DragFeedback.Mark mark, boolean refused) {
        Color color = canvas.color(refused ? Role.DANGER : Role.ACCENT);
        switch (mark.kind()) {
            case SNAP -> canvas.fill(mark.box(), canvas.color(Role.WARNING));
            case CARET -> canvas.fill(mark.box(), refused ? color : canvas.color(Role.TEXT));
            case VACATED -> canvas.fillRounded(mark.box(), faded(background(), 0.65));
            case FLOATING -> {
                ActionSpec action = mark.action();
                if (action != null && action.is(Catalog.PLAY_SOUND)) {
                    sounds.floating(mark.box(), action, color);
                } else {
                    blocks.floating(mark.box(), action, color);
                }
            }
            case FRAME -> {
                canvas.fillRounded(mark.box(), faded(color, 0.14));
                canvas.outline(mark.box(), color, 1);
            }
        }
    }
}
