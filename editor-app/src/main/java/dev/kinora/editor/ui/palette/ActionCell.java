package dev.kinora.editor.ui.palette;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.motions.MotionDrag;
import dev.kinora.editor.ui.kit.motions.MotionManaging;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** One type of action or one motion, which can be dragged out. */
final class ActionCell extends ListCell<PaletteEntry> {
    private static final Texts TEXT = Texts.of(ActionCell.class);
    private static final double LEAST_THUMBNAIL = 20;

    private final WindowServices window;
    private final ActionAdder adder;
    private final MotionThumbnails thumbnails;
    private final Canvas thumbnail = Styled.as(new Canvas(), "motion-thumbnail");
    private final Label title = new Label();
    private final Label engineName = Styled.label("", "engine-name");
    private final HBox row = Styled.row(6, title, Styled.spacer(), engineName);
    private final Tooltip tip = CommandControls.tooltip("");

    ActionCell(
            WindowServices window,
            ActionAdder adder,
            MotionThumbnails thumbnails,
            int clicksToPick,
            Consumer<PaletteEntry> pick) {
        this.window = window;
        this.adder = adder;
        this.thumbnails = thumbnails;
        setPrefWidth(0);

        title.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        // The engine's name is hidden when it does not fit whole.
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
                Dragboard board = startDrag(getItem());
                SnapshotParameters clear = new SnapshotParameters();
                clear.setFill(Color.TRANSPARENT);
                board.setDragView(title.getGraphic().snapshot(clear, null));
            }
        });
    }

    private Dragboard startDrag(PaletteEntry entry) {
        Optional<MotionSpec> motion = adder.motionOf(entry);
        Dragboard board =
                motion.map(found -> MotionDrag.start(this, found)).orElseGet(() -> startDragAndDrop(TransferMode.COPY));
        if (entry instanceof PaletteEntry.OfType action) {
            board.setContent(Map.of(WindowServices.ACTION_TYPE, action.type().name()));
        }
        return board;
    }

    private void showThumbnail(MotionSpec motion, List<MotionSpec> used) {
        thumbnail.setHeight(Math.max(LEAST_THUMBNAIL, getListView().getFixedCellSize() - 4));
        thumbnail.setWidth(Math.rint(thumbnail.getHeight() * 1.4));
        thumbnails.show(thumbnail, motion, used);
        title.setGraphic(thumbnail);
    }

    @Override
    protected void updateItem(@Nullable PaletteEntry entry, boolean empty) {
        super.updateItem(entry, empty);
        setGraphic(entry == null ? null : row);
        setTooltip(entry == null ? null : tip);
        setContextMenu(null);
        // Only the names that users give can be too long for the list.
        title.setMinWidth(entry instanceof PaletteEntry.OfMotion ? 0 : USE_PREF_SIZE);
        engineName.setMinWidth(entry instanceof PaletteEntry.OfMotion ? USE_PREF_SIZE : 0);
        thumbnails.hide(thumbnail);
        if (entry instanceof PaletteEntry.BuiltIn builtIn) {
            showThumbnail(builtIn.motion(), List.of());
            title.setText(builtIn.title());
            engineName.setText(TEXT.get("motion.builtIn"));
            setAccessibleText(builtIn.title());
            row.setOpacity(1);
            tip.setText(builtIn.about());
        } else if (entry instanceof PaletteEntry.OfMotion motion) {
            title.setText(motion.name());
            Motions all = window.state().editing().document().motions();
            all.find(motion.name()).ifPresent(found -> showThumbnail(found, all.neededFor(List.of(found.name()))));
            engineName.setText(TEXT.get("motion.uses", motion.uses()));
            setAccessibleText(motion.name());
            row.setOpacity(1);
            tip.setText(adder.about(entry));
            setContextMenu(new ContextMenu(
                    new MotionManaging(window).menuFor(motion.name()).toArray(MenuItem[]::new)));
        } else if (entry instanceof PaletteEntry.OfType action) {
            ActionType type = action.type();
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
