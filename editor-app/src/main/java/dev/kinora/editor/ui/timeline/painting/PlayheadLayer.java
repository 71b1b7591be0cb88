package dev.kinora.editor.ui.timeline.painting;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas.Face;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.animation.FadeTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.util.Duration;

/**
 * The playhead, the extra playheads that show the eased time inside groups, and the flashes of fired events. They are
 * JavaFX nodes, so that they can move without a repaint of the blocks.
 */
public final class PlayheadLayer extends Group {
    private static final Texts TEXT = Texts.of(PlayheadLayer.class);
    private static final double HEAD_HEIGHT = 16;
    private static final Duration FLASH = Duration.millis(350);

    private final EditorState state;
    private final TimelineView view;
    private final Region line = part("playhead");
    private final Label head = Styled.label("", "playhead-head");
    private final Group easedPlayheads = new Group();
    private final Group flashes = new Group();

    public PlayheadLayer(EditorState state, TimelineView view) {
        this.state = state;
        this.view = view;
        setManaged(false);
        setMouseTransparent(true);
        head.setManaged(false);
        getChildren().addAll(flashes, easedPlayheads, line, head);
        view.changed().listen(new Refresher(this::place));
        state.playhead().frameProperty().addListener((property, before, now) -> place());
        state.posing()
                .recording()
                .addListener((property, before, on) -> pseudoClassStateChanged(Styles.STATE_DANGER, on));
        state.playhead().onPlayed(this::flash);
        getStyleClass().add("playhead-layer");
    }

    private static Region part(String styleClass) {
        Region part = Styled.as(new Region(), styleClass);
        part.setManaged(false);
        return part;
    }

    private void place() {
        Layout layout = view.layout();
        Playhead playhead = state.playhead();
        double x = Math.rint(view.xOfFrame(playhead.frame()));
        boolean inView = playhead.isAtRest() || (x >= TimeAxis.LEFT && x <= layout.width());
        line.setVisible(inView);
        head.setVisible(inView);
        head.setText(playhead.isAtRest() ? TEXT.get("rest") : Integer.toString(playhead.frame()));
        double width = 2 * Math.ceil(Math.max(22, TimelineCanvas.measure(head.getText(), Face.STRONG) + 8) / 2);
        double top = Layout.RULER_HEIGHT - HEAD_HEIGHT - 3;
        head.resizeRelocate(x - width / 2, top, width, HEAD_HEIGHT);
        line.resizeRelocate(x - 1, top, 2, layout.height() - top);
        placeEasedPlayheads(layout, playhead);
    }

    private void placeEasedPlayheads(Layout layout, Playhead playhead) {
        List<Node> lines = easedPlayheads.getChildren();
        int used = 0;
        for (int row : playhead.isAtRest() ? new int[0] : layout.visibleRows().toArray()) {
            Lane lane = layout.rows().get(row).lane();
            if (lane == null || !lane.container().isWarped()) {
                continue;
            }
            double x = Math.rint(layout.axis().x(lane.container().ownTime(playhead.seconds())));
            StageSpan span = lane.container().span();
            double inPass = lane.container().inFirstPass(playhead.seconds());
            if (x >= TimeAxis.LEFT && inPass >= span.start() && inPass <= span.passEnd() + Times.TOLERANCE) {
                if (used == lines.size()) {
                    lines.add(part("own-playhead"));
                }
                Box box = layout.rowBox(row);
                double top = Math.max(box.y(), Layout.RULER_HEIGHT);
                lines.get(used++).resizeRelocate(x - 1, top, 2, box.bottom() - top);
            }
        }
        lines.subList(used, lines.size()).clear();
    }

    private void flash(int first, int last) {
        Set<Long> fired = state.preview().frames().events(first, last).stream()
                .map(FiredEvent::block)
                .collect(Collectors.toSet());
        if (!fired.isEmpty()) {
            view.layout()
                    .visibleSpots()
                    .filter(spot -> spot.part() == Spot.Part.MARKER && !spot.ghost())
                    .filter(spot ->
                            spot.box().x() >= TimeAxis.LEFT && spot.box().y() >= Layout.RULER_HEIGHT)
                    .filter(spot -> spot.items().stream().anyMatch(item -> fired.contains(item.id())))
                    .forEach(spot -> flash(spot.box()));
        }
    }

    private void flash(Box marker) {
        Circle glow = Styled.as(new Circle(marker.centreX(), marker.centreY(), 12), "flash");
        flashes.getChildren().add(glow);
        FadeTransition fade = new FadeTransition(FLASH, glow);
        fade.setFromValue(0.9);
        fade.setToValue(0);
        fade.setOnFinished(event -> flashes.getChildren().remove(glow));
        fade.play();
    }
}
