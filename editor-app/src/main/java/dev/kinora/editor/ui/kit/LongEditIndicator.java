package dev.kinora.editor.ui.kit;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.LongEdits;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Names the edit that is being computed, beside a progress bar and Cancel. It appears only after a short delay. */
public final class LongEditIndicator extends HBox {
    private static final Texts TEXT = Texts.of(LongEditIndicator.class);
    private static final Duration SHOW_DELAY = Duration.millis(250);
    private static final Duration REFRESH = Duration.millis(50);

    private final LongEdits edits;
    private final Label name = new Label();
    private final ProgressBar bar = new ProgressBar(0);
    private final Timeline poll = new Timeline(new KeyFrame(REFRESH, event -> refresh()));

    public LongEditIndicator(EditorState state) {
        edits = state.longEdits();
        setId("long-edit");
        setMinWidth(USE_PREF_SIZE);
        setVisible(false);
        managedProperty().bind(visibleProperty());
        Button cancel = Controls.button("long-edit-cancel", new Button(TEXT.get("longEdit.cancel")), edits::cancel);
        getChildren().addAll(name, bar, Styled.as(cancel, Styles.SMALL));
        poll.setDelay(SHOW_DELAY);
        poll.setCycleCount(Animation.INDEFINITE);
        edits.pending().addListener((property, before, pending) -> follow(pending));
        edits.onOvertaken(label -> state.notice(TEXT.get("longEdit.overtaken", label)));
        sceneProperty().addListener((property, before, scene) -> {
            if (scene != null) {
                scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                    if (event.getCode() == KeyCode.ESCAPE
                            && edits.pending().get().isPresent()
                            && !state.editing().isDrafting()
                            && !hasOwnEscape(scene.getFocusOwner())) {
                        edits.cancel();
                        event.consume();
                    }
                });
            }
        });
    }

    /** Whether the focus is in a field or a card, which use Escape themselves. */
    private static boolean hasOwnEscape(@Nullable Node focused) {
        return focused != null
                && (focused instanceof TextInputControl
                        || focused instanceof Overlay
                        || hasOwnEscape(focused.getParent()));
    }

    private void follow(Optional<LongEdits.Pending> pending) {
        poll.stop();
        // An indeterminate bar keeps animating even while it is hidden.
        bar.setProgress(0);
        setVisible(false);
        pending.ifPresent(edit -> {
            name.setText(TEXT.get("longEdit.working", edit.label()));
            poll.playFromStart();
        });
    }

    private void refresh() {
        edits.pending().get().ifPresent(edit -> {
            double progress = edit.work().progress();
            bar.setProgress(progress > 0 ? progress : ProgressBar.INDETERMINATE_PROGRESS);
            setVisible(true);
        });
    }
}
