package dev.kinora.editor.ui;

import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.LongEditIndicator;
import dev.kinora.editor.ui.kit.Styled;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The bottom line: a passing notice, or else what the thing under the pointer can do. */
final class StatusLine extends HBox {
    private static final Duration NOTICE_TIME = Duration.seconds(5);

    StatusLine(EditorState state, Node progress) {
        getStyleClass().addAll("bar", "status");
        Label hint = new Label();
        hint.setId("hint");
        hint.textProperty().bind(state.hint());
        Label notice = new Label("", Icons.of("mdi2i-information-outline"));
        notice.setId("notice");
        notice.visibleProperty().bind(notice.textProperty().isNotEmpty());
        notice.managedProperty().bind(notice.visibleProperty());
        hint.visibleProperty().bind(notice.visibleProperty().not());
        hint.managedProperty().bind(hint.visibleProperty());
        getChildren().addAll(notice, hint, Styled.spacer(), new LongEditIndicator(state), progress);

        PauseTransition fade = new PauseTransition(NOTICE_TIME);
        fade.setOnFinished(event -> notice.setText(""));
        state.onNotice(text -> {
            notice.setText(text);
            fade.playFromStart();
        });
    }
}
