package dev.kinora.editor.ui.kit.fields;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A control for one value, and the way to make it show the present one. */
public record Editor(Region control, Runnable refresh) {
    /** Several editors in a row, sharing its width equally. */
    public static Editor row(List<Editor> parts) {
        HBox row = new HBox(4);
        row.setAlignment(Pos.CENTER_LEFT);
        for (Editor part : parts) {
            if (!(part.control() instanceof ButtonBase)) {
                part.control().setPrefWidth(0);
                part.control().setMinWidth(0);
                HBox.setHgrow(part.control(), Priority.ALWAYS);
            }
            row.getChildren().add(part.control());
        }
        return new Editor(row, () -> parts.forEach(part -> part.refresh().run()));
    }

    public Editor withId(String id) {
        control.setId(id);
        return this;
    }
}
