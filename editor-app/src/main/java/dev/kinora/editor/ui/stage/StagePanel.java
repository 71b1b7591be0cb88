package dev.kinora.editor.ui.stage;

import dev.kinora.editor.ui.kit.Shell;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The stage. */
public final class StagePanel extends StackPane {
    private final HBox tools = new HBox();

    public StagePanel(Shell shell) {
        setId("stage");
    }

    /** The stage's buttons, for the window's top bar. */
    public Node tools() {
        return tools;
    }
}
