package dev.kinora.editor.ui.palette;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.spec.ActionType;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** One type of action, which can be dragged to the timeline. */
final class ActionCell extends ListCell<ActionType> {
    private final ActionAdder adder;
    private final Label title = new Label();
    private final Label engineName = Styled.label("", "engine-name");
    private final HBox row = Styled.row(6, title, Styled.spacer(), engineName);
    private final Tooltip tip = CommandControls.tooltip("");

    ActionCell(ActionAdder adder, int clicksToPick, Consumer<ActionType> pick) {
        this.adder = adder;
        setPrefWidth(0);

        title.setMinWidth(USE_PREF_SIZE);
        // The engine's name is hidden when it does not fit whole.
        engineName.setMinWidth(0);
        engineName
                .needsLayoutProperty()
                .addListener(layout -> engineName.setVisible(engineName.getWidth() >= engineName.prefWidth(-1)));
        setOnMouseClicked(event -> {
            if (!isEmpty()
                    && event.getButton() == MouseButton.PRIMARY
                    && event.getClickCount() == clicksToPick
                    && event.isStillSincePress()) {
                pick.accept(getItem());
            }
        });
        setOnDragDetected(event -> {
            if (!isEmpty() && clicksToPick > 1) {
                Dragboard board = startDragAndDrop(TransferMode.COPY);
                SnapshotParameters clear = new SnapshotParameters();
                clear.setFill(Color.TRANSPARENT);
                board.setDragView(lookup(".ikonli-font-icon").snapshot(clear, null));
                board.setContent(Map.of(WindowServices.ACTION_TYPE, getItem().name()));
            }
        });
    }

    @Override
    protected void updateItem(@Nullable ActionType type, boolean empty) {
        super.updateItem(type, empty);
        setGraphic(type == null ? null : row);
        setTooltip(type == null ? null : tip);
        if (type != null) {
            title.setText(ActionStyle.title(type));
            title.setGraphic(Icons.of(ActionStyle.icon(type), ActionStyle.color(type)));
            engineName.setText(type.name());
            setAccessibleText(title.getText());
            Optional<String> refusal = adder.refusal(type);
            row.setOpacity(refusal.isPresent() ? 0.45 : 1);
            tip.setText(refusal.orElse(ActionStyle.description(type)));
        }
    }
}
