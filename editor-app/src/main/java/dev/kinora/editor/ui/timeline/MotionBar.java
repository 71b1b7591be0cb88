package dev.kinora.editor.ui.timeline;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.edit.document.MotionUses;
import dev.kinora.editor.edit.document.OpenMotion;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.motions.MotionManaging;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** The bar over the lanes while a motion is open: which one, how many places follow it, and the way out. */
final class MotionBar extends HBox {
    private static final Texts TEXT = Texts.of(MotionBar.class);

    private final Label title = Styled.label("", "motion-title");
    private final Label uses = Styled.label("", "note");

    MotionBar(EditorState state) {
        setId("motion-bar");
        title.setGraphic(Icons.of(ActionStyle.icon(Catalog.MOTION), ActionStyle.color(Catalog.MOTION)));
        Button done = Controls.button("motion-done", new Button(TEXT.get("motion.done")), state.motions()::close);
        done.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(title, uses, Styled.spacer(), Styled.as(done, Styles.ACCENT, Styles.SMALL));
        managedProperty().bind(visibleProperty());
        setVisible(false);
        state.editing().changed().listen(() -> follow(state.editing()));
        // Only an Escape that no field, card or drag has used gets this far.
        sceneProperty().subscribe((before, scene) -> {
            if (scene != null) {
                scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
                    if (event.getCode() == KeyCode.ESCAPE && !(event.getTarget() instanceof TextInputControl)) {
                        state.motions().close();
                    }
                });
            }
        });
    }

    private void follow(Editing editing) {
        Optional<OpenMotion> open = editing.snapshot().openMotion();
        setVisible(open.isPresent());
        if (open.isPresent() && !editing.isDrafting()) {
            title.setText(
                    TEXT.get("motion.editing", open.get().name(), open.get().node()));
            uses.setText(TEXT.get(
                    "motion.follow",
                    MotionManaging.uses(
                            MotionUses.of(editing.document(), open.get().name()))));
        }
    }
}
