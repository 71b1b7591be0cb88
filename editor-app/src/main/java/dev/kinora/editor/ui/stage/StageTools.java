package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Tool;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.EntryField;
import dev.kinora.editor.ui.stage.view.StageOptions;
import dev.kinora.internal.text.Texts;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;

/** The stage's buttons in the top bar, and the card that sets up the onion skin and the grid. */
final class StageTools extends HBox {
    static final String OPTIONS = "stage.options";

    private static final Texts TEXT = Texts.of(StageTools.class);

    private final WindowServices window;
    private final StageOptions options;

    StageTools(WindowServices window, StageOptions options) {
        this.window = window;
        this.options = options;
        getStyleClass().add("stage-tools");
        StageOptions.add(window.state().commands(), OPTIONS, 14)
                .icon("mdi2t-tune-variant")
                .does(this::showCard);
        addButtons(Arrays.stream(Tool.values()).map(StageOptions::idOf));
        addButtons(Stream.of(StageOptions.PATHS, StageOptions.ONION, StageOptions.GRID, StageOptions.SNAP, OPTIONS));
    }

    private void addButtons(Stream<String> commands) {
        getChildren().add(new Separator(Orientation.VERTICAL));
        commands.forEach(id -> getChildren().add(CommandControls.iconButton(window.state(), id)));
    }

    private void showCard() {
        Fxml parts = Fxml.load(StageTools.class, "stage-options.fxml");
        Map.of("onion", options.onion, "atEdges", options.onionAtEdges, "grid", options.grid, "snap", options.snap)
                .forEach((id, value) ->
                        parts.<CheckBox>get(id).selectedProperty().bindBidirectional(value));
        bindSlider(parts, "count", options.onionCount, StageOptions.MAX_GHOSTS);
        bindSlider(parts, "spacing", options.onionSpacing, StageOptions.MAX_SPACING);
        parts.<Slider>get("spacing").disableProperty().bind(options.onionAtEdges);
        parts.<Pane>get("sizeHost").getChildren().add(gridSizeField());
        Pane card = parts.get("card");
        Bounds bar = localToScreen(getLayoutBounds());
        window.overlay().showAt(card, bar.getCenterX(), bar.getMaxY() + 8, () -> {});
        card.requestFocus();
    }

    /** Moving a slider also switches the onion skin on, so that its effect can be seen. */
    private void bindSlider(Fxml parts, String id, IntegerProperty value, int most) {
        Slider slider = parts.get(id);
        slider.setMax(most);
        slider.setValue(value.get());
        slider.valueProperty().addListener((property, before, now) -> {
            value.set(Math.round(now.floatValue()));
            options.onion.set(true);
        });
        parts.<Label>get(id + "Value").textProperty().bind(value.asString());
    }

    private Node gridSizeField() {
        EntryField field = new EntryField(
                () -> Optional.of(Integer.toString(options.gridSize.get())), this::setGridSize, window.state()::notice);
        field.setId("stage-options-size");
        field.setAccessibleText(TEXT.get("options.size"));
        field.setPrefColumnCount(4);
        field.refresh();
        return field;
    }

    private Optional<String> setGridSize(String entry) {
        double size = NumberText.parse(entry).orElse(0);
        if (size < 1 || size > StageOptions.MAX_GRID || size != Math.rint(size)) {
            return Optional.of(TEXT.get("options.size.refused", StageOptions.MAX_GRID));
        }
        options.gridSize.set((int) size);
        options.grid.set(true);
        return Optional.empty();
    }
}
