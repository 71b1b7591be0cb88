package dev.kinora.editor.ui.stage;

import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Posing;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.stage.gestures.StagePointer;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The words and borders that lie over the stage: the empty state, Record, the trial pose, catching up, the zoom and a drag's caption. */
final class StageOverlays extends StackPane {
    private static final Texts TEXT = Texts.of(StageOverlays.class);
    private static final double CAPTION_GAP = 18;
    private static final List<List<String>> ZOOMS = List.of(
            List.of(Commands.ZOOM_IN, Commands.ZOOM_OUT),
            List.of(Commands.ZOOM_FIT, StageCommands.ZOOM_ACTUAL, StageCommands.ZOOM_SELECTION));

    private final StageView view;
    private final StagePointer pointer;
    private final Region empty = Styled.emptyState("mdi2i-image-plus", TEXT.get("empty"));
    private final Fxml parts = Fxml.loadInto(this, "stage-overlays.fxml");
    private final Region border = parts.get("border");
    private final Label recording = parts.get("recording");
    private final Label trial = parts.get("trial");
    private final Label catchingUp = parts.get("catchingUp");
    private final Label caption = parts.get("caption");
    private final Button zoom = parts.get("zoom");

    StageOverlays(StageView view, StagePointer pointer, ScreenChooser screens) {
        this.view = view;
        this.pointer = pointer;
        empty.setId("stage-empty");
        empty.setMaxHeight(USE_PREF_SIZE);
        empty.setMouseTransparent(true);
        getChildren().add(0, empty);
        zoom.getStyleClass().setAll("stage-chip");
        zoom.setTooltip(CommandControls.tooltip(TEXT.get("zoom.tip")));
        zoom.setOnAction(
                event -> CommandControls.contextMenu(view.state(), ZOOMS).show(zoom, Side.TOP, 0, 0));
        screens.install(parts.get("screen"));
        Refresher refresher = new Refresher(this::refresh);
        view.changed().listen(refresher);
        pointer.changed().listen(refresher);
        refresh();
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
                showCaption(now.caption(), view.viewport().toPanel(now.input().to())));
    }

    private void showCaption(String text, Vec2 beside) {
        caption.setText(text);
        caption.autosize();
        caption.relocate(
                Math.rint(Math.max(0, Math.min(beside.x() + CAPTION_GAP, getWidth() - caption.getWidth()))),
                Math.rint(Math.max(0, Math.min(beside.y() + CAPTION_GAP, getHeight() - caption.getHeight()))));
    }
}
