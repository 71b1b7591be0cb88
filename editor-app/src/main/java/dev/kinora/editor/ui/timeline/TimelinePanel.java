package dev.kinora.editor.ui.timeline;

import dev.kinora.editor.ui.kit.Shell;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The timeline. */
public final class TimelinePanel extends StackPane {
    private final HBox tools = new HBox();

    public TimelinePanel(Shell shell) {
        setId("timeline");
    }

    /** The timeline's buttons, for the right end of the transport bar. */
    public Node tools() {
        return tools;
    }
}
