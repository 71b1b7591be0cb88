package dev.kinora.editor.ui.stage;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.edit.stage.Tool;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.EntryField;
import dev.kinora.editor.ui.stage.view.StageOptions;
import dev.kinora.internal.text.Texts;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.Slider;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** The stage's buttons in the top bar, and the card that sets up the onion skin and the grid. */
final class StageTools extends HBox {
    static final String OPTIONS = "stage.options";

    private static final Texts TEXT = Texts.of(StageTools.class);

    private final WindowServices shell;
    private final StageOptions options;

    StageTools(WindowServices shell, StageOptions options) {
        this.shell = shell;
        this.options = options;
        getStyleClass().add("stage-tools");
        StageOptions.add(shell.state().commands(), OPTIONS, 14)
                .icon("mdi2t-tune-variant")
                .does(this::showCard);
        addButtons(Arrays.stream(Tool.values()).map(StageOptions::idOf));
        addButtons(Stream.of(StageOptions.PATHS, StageOptions.ONION, StageOptions.GRID, StageOptions.SNAP, OPTIONS));
    }

    private void addButtons(Stream<String> commands) {
        getChildren().add(new Separator(Orientation.VERTICAL));
        commands.forEach(id -> getChildren().add(CommandControls.iconButton(shell.state(), id)));
    }

    private void showCard() {
        GridPane card = new GridPane(10, 8);
        card.setId("stage-options-card");
        addHeading(card, "options.onion", options.onion);
        addSlider(card, "count", options.onionCount, StageOptions.MAX_GHOSTS);
        addSlider(card, "spacing", options.onionSpacing, StageOptions.MAX_SPACING)
                .disableProperty()
                .bind(options.onionAtEdges);
        addLine(card, checkBox("options.atEdges", options.onionAtEdges));
        addLine(card, new Separator());
        addHeading(card, "options.grid", options.grid);
        card.addRow(card.getRowCount(), Styled.label(TEXT.get("options.size"), "note"), gridSizeField());
        addLine(card, checkBox("options.snap", options.snap));
        Bounds bar = localToScreen(getLayoutBounds());
        shell.overlay().showAt(card, bar.getCenterX(), bar.getMaxY() + 8, () -> {});
        card.requestFocus();
    }

    private static void addHeading(GridPane card, String key, BooleanProperty shown) {
        CheckBox heading = checkBox(key, shown);
        heading.getStyleClass().add(Styles.TEXT_BOLD);
        addLine(card, heading);
    }

    private static void addLine(GridPane card, Node line) {
        card.add(line, 0, card.getRowCount(), GridPane.REMAINING, 1);
    }

    private static CheckBox checkBox(String key, BooleanProperty value) {
        CheckBox box = new CheckBox(TEXT.get(key));
        box.setId("stage-" + key.replace('.', '-'));
        box.selectedProperty().bindBidirectional(value);
        return box;
    }

    /** Changing how the ghosts lie also shows them. */
    private Slider addSlider(GridPane card, String name, IntegerProperty value, int most) {
        Label title = Styled.label(TEXT.get("options." + name), "note");
        Slider slider = new Slider(1, most, value.get());
        slider.setId("stage-options-" + name);
        slider.getStyleClass().add(Styles.SMALL);
        slider.setBlockIncrement(1);
        slider.valueProperty().addListener((property, before, now) -> {
            value.set(Math.round(now.floatValue()));
            options.onion.set(true);
        });
        title.setLabelFor(slider);
        Label number = Styled.label("", "slider-number");
        number.textProperty().bind(value.asString());
        card.addRow(card.getRowCount(), title, slider, number);
        return slider;
    }

    private Node gridSizeField() {
        EntryField field = new EntryField(
                () -> Optional.of(Integer.toString(options.gridSize.get())), this::setGridSize, shell.state()::notice);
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
