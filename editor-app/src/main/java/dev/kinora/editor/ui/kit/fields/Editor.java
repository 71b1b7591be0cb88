package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.ui.kit.Styled;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A control for one value, with the action that makes it show the current value. */
public record Editor(Region control, Runnable refresh) {
    /** Several editors in a row, sharing its width equally. */
    public static Editor row(Editor... parts) {
        HBox row = Styled.row(4);
        for (Editor part : parts) {
            if (!part.control().getStyleClass().contains("row-tool")) {
                part.control().setPrefWidth(0);
                part.control().setMinWidth(0);
                part.control().setMaxWidth(Double.MAX_VALUE);
                HBox.setHgrow(part.control(), Priority.ALWAYS);
            }
            row.getChildren().add(part.control());
        }
        return new Editor(
                row, () -> Stream.of(parts).forEach(part -> part.refresh().run()));
    }

    /** Several editors, one under another. */
    public static Editor column(Editor... parts) {
        VBox column = new VBox(4);
        column.setAlignment(Pos.CENTER_LEFT);
        Stream.of(parts).forEach(part -> column.getChildren().add(part.control()));
        return new Editor(
                column, () -> Stream.of(parts).forEach(part -> part.refresh().run()));
    }

    /** This editor with a button after it. */
    public Editor with(ButtonBase tool) {
        return row(this, new Editor(tool, () -> {}));
    }

    /** This editor, padded on the right to line up with editors that have a button after them. */
    public Editor withRoomForTool() {
        Editor padded = row(this);
        padded.control().getStyleClass().add("room-for-tool");
        return padded;
    }

    /** This editor, taking no room while a condition does not hold. */
    public Editor shownIf(BooleanSupplier shown) {
        control.managedProperty().bind(control.visibleProperty());
        return new Editor(control, () -> {
            control.setVisible(shown.getAsBoolean());
            refresh.run();
        });
    }

    public Editor withId(String id) {
        control.setId(id);
        return this;
    }
}
