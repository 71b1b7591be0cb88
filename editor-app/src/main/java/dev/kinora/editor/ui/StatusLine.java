package dev.kinora.editor.ui;

import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.LongEditIndicator;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The bottom line. It shows a notice for a few seconds, and otherwise a hint about what is under the pointer. */
final class StatusLine extends HBox {
    private static final Duration NOTICE_TIME = Duration.seconds(5);

    StatusLine(EditorState state, Node hiddenPanels, Node loadingIndicator, Node engine) {
        Fxml parts = Fxml.loadInto(this, "status-line.fxml");
        parts.<Label>get("hint").textProperty().bind(state.hint());
        Label notice = parts.get("notice");
        notice.visibleProperty().bind(notice.textProperty().isNotEmpty());
        getChildren().addAll(new LongEditIndicator(state), loadingIndicator, hiddenPanels, engine);

        PauseTransition fade = new PauseTransition(NOTICE_TIME);
        fade.setOnFinished(event -> notice.setText(""));
        state.onNotice(text -> {
            notice.setText(text);
            fade.playFromStart();
        });
    }
}
