package dev.kinora.editor.ui.curves;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.CurveEditors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The picker's card. Pointing, typing and the arrows try a curve on the stage; a click or Enter keeps it. */
final class CurveCard extends VBox {
    private static final Texts TEXT = Texts.of(CurveCard.class);
    private static final double DIMMED = 0.25;

    private final WindowServices shell;
    private final CurvePreview trial;
    private final Consumer<CurveChoice> chosen;
    private final CurveChoice present;
    private final TextField filter = new TextField();
    private final Label name = Styled.label("", "card-title");
    private final List<CurveTile> tiles = new ArrayList<>();
    private final CurveGrid grid;
    private final Form form;
    private CurveSettings tuning;
    private CurveChoice highlighted;

    CurveCard(WindowServices shell, CurvePreview trial, List<CurveChoice> recent, Consumer<CurveChoice> chosen) {
        this.shell = shell;
        this.trial = trial;
        this.chosen = chosen;
        present = trial.present()
                .map(ease -> new CurveChoice(ease.get(Fields.CURVE)))
                .filter(CurveChoice.ALL::contains)
                .orElse(CurveChoice.LINEAR);
        highlighted = present;
        tuning = trial.present().map(CurveSettings::of).orElse(CurveSettings.USUAL);
        form = new Form(shell.state()::notice);
        grid = new CurveGrid(this::tile);
        setId("curve-card");

        filter.setId("curve-filter");
        filter.setPromptText(TEXT.get("filter"));
        filter.setPrefWidth(220);
        filter.textProperty().addListener((property, before, typed) -> filterBy(typed));
        filter.setOnAction(event ->
                CurveChoice.matching(filter.getText()).stream().findAny().ifPresent(any -> choose(highlighted)));
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::moveByKey);
        form.row(
                ActionStyle.title(Fields.RATE),
                TEXT.get("rate.tip"),
                CurveEditors.slider(
                        form.editors(),
                        "curve-rate",
                        Fields.RATE,
                        tuned().part(CurveSettings::rate, CurveSettings::withRate)));
        form.row(
                ActionStyle.title(Fields.PERIOD),
                TEXT.get("period.tip"),
                CurveEditors.slider(
                        form.editors(),
                        "curve-period",
                        Fields.PERIOD,
                        tuned().part(CurveSettings::period, CurveSettings::withPeriod)));
        form.setPrefWidth(270);

        HBox footer = new HBox(3, Styled.label(recent.isEmpty() ? "" : TEXT.get("recent"), "curve-heading"));
        recent.forEach(choice -> footer.getChildren().add(tile(choice)));
        footer.getChildren().addAll(Styled.spacer(), form);
        HBox header = new HBox(12, filter, name, Styled.spacer(), Styled.label(TEXT.get("keys"), "note"));
        Stream.of(header, footer).forEach(row -> row.setAlignment(Pos.CENTER_LEFT));
        getChildren().addAll(header, grid, footer);
        refresh();
    }

    private CurveTile tile(CurveChoice choice) {
        CurveTile tile = new CurveTile(choice, choice.equals(present));
        tile.setOnMouseMoved(event -> {
            if (!choice.equals(highlighted)) {
                highlight(choice);
            }
        });
        tile.setOnMouseClicked(event -> choose(choice));
        tiles.add(tile);
        return tile;
    }

    /** The numbers of the card, which reach the document only with the choice of a curve. */
    private FieldBinding<CurveSettings> tuned() {
        return FieldBinding.of(() -> List.of(tuning), () -> {
            CurveSettings start = tuning;
            Consumer<UnaryOperator<CurveSettings>> show = change -> {
                tuning = change.apply(start);
                highlight(highlighted);
            };
            return FieldBinding.Change.of(show, () -> {}, () -> show.accept(UnaryOperator.identity()));
        });
    }

    private void filterBy(String typed) {
        List<CurveChoice> matches = CurveChoice.matching(typed);
        tiles.forEach(tile -> tile.setOpacity(matches.contains(tile.choice()) ? 1 : DIMMED));
        if (matches.isEmpty()) {
            name.setText(TEXT.get("none"));
        } else {
            highlight(typed.isBlank() ? present : matches.get(0));
        }
    }

    private void moveByKey(KeyEvent event) {
        KeyCode code = event.getCode();
        boolean sideways = filter.getText().isEmpty() && (code == KeyCode.LEFT || code == KeyCode.RIGHT);
        if (sideways || code == KeyCode.UP || code == KeyCode.DOWN) {
            event.consume();
            int step = code == KeyCode.LEFT || code == KeyCode.UP ? -1 : 1;
            highlight(grid.beside(highlighted, sideways ? step : 0, sideways ? 0 : step));
        }
    }

    private void highlight(CurveChoice choice) {
        highlighted = choice;
        trial.show(choice.ease(tuning));
        refresh();
    }

    private void refresh() {
        name.setText(highlighted.title());
        tiles.forEach(tile ->
                tile.paint(tuning, shell.theme().getValue(), tile.choice().equals(highlighted)));
        form.refresh();
        getChildren().filtered(Form.class::isInstance).forEach(custom -> ((Form) custom).refresh());
    }

    private void choose(CurveChoice choice) {
        highlight(choice);
        if (choice.equals(CurveChoice.CUSTOM)) {
            showHandles();
        } else {
            chosen.accept(choice);
        }
    }

    private void showHandles() {
        Form custom = new Form(shell.state()::notice);
        custom.add(CurveEditors.cubicBezier(
                custom.editors(), tuned().part(CurveSettings::handles, CurveSettings::withHandles), shell.theme()));
        custom.setPrefWidth(290);
        Button apply = new Button(TEXT.get("apply"));
        apply.setId("curve-apply");
        apply.getStyleClass().add(Styles.ACCENT);
        apply.setOnAction(event -> chosen.accept(CurveChoice.CUSTOM));
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                apply.fire();
            }
        });
        getChildren().setAll(new HBox(name, Styled.spacer(), apply), custom);
        refresh();
        // Later, so that the Enter that chose Custom does not also apply it.
        Platform.runLater(apply::requestFocus);
    }
}
