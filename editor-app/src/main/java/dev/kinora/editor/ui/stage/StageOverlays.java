package dev.kinora.editor.ui.stage;

import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Posing;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.stage.gestures.StagePointer;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The words and borders that lie over the stage: the empty state, Record, the trial pose, catching up, the zoom and a drag's caption. */
final class StageOverlays extends StackPane {
    private static final Texts TEXT = Texts.of(StageOverlays.class);
    private static final double CAPTION_GAP = 18;

    private final StageView view;
    private final StagePointer pointer;
    private final Region empty = Styled.emptyState("mdi2i-image-plus", TEXT.get("empty"));
    private final Region border = new Region();
    private final Label recording = Styled.label(TEXT.get("sign.recording"), "stage-chip");
    private final Label trial = Styled.label(TEXT.get("sign.trial"), "stage-chip");
    private final Label catchingUp = Styled.label(TEXT.get("sign.catchingUp"), "stage-chip");
    private final Label caption = Styled.label("", "stage-caption");
    private final Button zoom = new Button();

    StageOverlays(StageView view, StagePointer pointer) {
        this.view = view;
        this.pointer = pointer;
        setPickOnBounds(false);
        setMinSize(0, 0);
        empty.setId("stage-empty");
        empty.setMaxHeight(USE_PREF_SIZE);
        border.setId("stage-record-border");
        recording.setId("stage-recording");
        recording.setGraphic(Icons.of("mdi2r-record"));
        trial.setId("stage-trial");
        catchingUp.setId("stage-catching-up");
        catchingUp.setGraphic(Icons.of("mdi2t-timer-sand"));
        caption.setId("stage-caption");
        caption.setManaged(false);
        HBox modes = new HBox(6, recording, trial, catchingUp);
        modes.setPadding(new Insets(8));
        Stream.of(recording, trial, catchingUp)
                .forEach(chip -> chip.managedProperty().bind(chip.visibleProperty()));
        Stream.of(empty, border, modes, caption).forEach(sign -> sign.setMouseTransparent(true));
        setUpZoom();
        getChildren().addAll(empty, border, modes, zoom, caption);
        Refresher refresher = new Refresher(this::refresh);
        view.changed().listen(refresher);
        pointer.changed().listen(refresher);
        refresh();
    }

    private void setUpZoom() {
        zoom.setId("stage-zoom");
        zoom.getStyleClass().setAll("stage-chip");
        zoom.setGraphic(Icons.of("mdi2c-chevron-up"));
        zoom.setContentDisplay(ContentDisplay.RIGHT);
        zoom.setTooltip(CommandControls.tooltip(TEXT.get("zoom.tip")));
        zoom.setOnAction(event -> CommandControls.contextMenu(
                        view.state(),
                        Commands.ZOOM_IN,
                        Commands.ZOOM_OUT,
                        "",
                        Commands.ZOOM_FIT,
                        StageCommands.ZOOM_ACTUAL,
                        StageCommands.ZOOM_SELECTION)
                .show(zoom, Side.TOP, 0, 0));
        setAlignment(zoom, Pos.BOTTOM_RIGHT);
        setMargin(zoom, new Insets(8));
    }

    private void refresh() {
        Posing posing = view.state().posing();
        empty.setVisible(view.state().editing().document().nodes().size() == 0);
        border.setVisible(posing.recording().get());
        recording.setVisible(
                posing.recording().get() && !view.state().playhead().isAtRest());
        trial.setVisible(posing.hasTrial());
        catchingUp.setVisible(view.state().playhead().isCatchingUp());
        zoom.setText(TEXT.get("zoom", Math.round(view.viewport().zoom() * 100)));
        Optional<StagePointer.Dragging> dragging =
                pointer.dragging().filter(now -> !now.caption().isEmpty());
        caption.setVisible(dragging.isPresent());
        dragging.ifPresent(now ->
                showCaption(now.caption(), view.viewport().toPanel(now.aim().to())));
    }

    private void showCaption(String text, Vec2 beside) {
        caption.setText(text);
        caption.autosize();
        caption.relocate(
                Math.rint(Math.max(0, Math.min(beside.x() + CAPTION_GAP, getWidth() - caption.getWidth()))),
                Math.rint(Math.max(0, Math.min(beside.y() + CAPTION_GAP, getHeight() - caption.getHeight()))));
    }
}
