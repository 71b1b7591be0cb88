package dev.kinora.editor.ui.timeline.view;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A tooltip, or the caption of a drag, that stands beside the pointer and inside a surface. */
public final class CaptionCard extends Label {
    private static final double OFFSET = 16;
    private static final double WIDTH = 380;

    private final Region surface;

    public CaptionCard(String id, Region surface) {
        this.surface = surface;
        setId(id);
        getStyleClass().add("caption-card");
        setManaged(false);
        setMouseTransparent(true);
        setWrapText(true);
        setVisible(false);
    }

    /** Shows a text, or for an empty one nothing. */
    public void show(String text, boolean refused, Pointer at) {
        setVisible(!text.isEmpty());
        if (text.isEmpty()) {
            return;
        }
        setText(text);
        pseudoClassStateChanged(Styles.STATE_DANGER, refused);
        applyCss();
        double width = Math.ceil(Math.min(WIDTH, prefWidth(-1)));
        double height = Math.ceil(prefHeight(width));
        double below = at.y() + OFFSET + 4;
        double x = Math.max(0, Math.min(at.x() + OFFSET, surface.getWidth() - width - 4));
        double y =
                below + height <= surface.getHeight() ? below : Math.min(at.y() - OFFSET, surface.getHeight()) - height;
        resizeRelocate(Math.rint(x), Math.rint(Math.max(0, y)), width, height);
        layout();
    }
}
