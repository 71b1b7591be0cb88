package dev.kinora.editor.ui.curves;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.CurveEditors;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The curve picker's card. Hovering, typing or an arrow key previews a curve; a click or Enter applies it. */
final class CurveCard extends VBox {
    private static final Texts TEXT = Texts.of(CurveCard.class);
    private static final double DIMMED = 0.25;

    private final WindowServices window;
    private final CurvePreview preview;
    private final Consumer<CurveChoice> chosen;
    private final CurveChoice present;
    private final TextField filter = new TextField();
    private final Label name = Styled.label("", "card-title");
    private final List<CurveTile> tiles = new ArrayList<>();
    private final CurveGrid grid;
    private final List<Form> forms;
    private CurveSettings settings;
    private CurveChoice highlighted;

    CurveCard(WindowServices window, CurvePreview preview, List<CurveChoice> recent, Consumer<CurveChoice> chosen) {
        this.window = window;
        this.preview = preview;
        this.chosen = chosen;
        present = preview.present()
                .map(ease -> new CurveChoice(ease.get(Fields.CURVE)))
                .filter(CurveChoice.ALL::contains)
                .orElse(CurveChoice.LINEAR);
        highlighted = present;
        settings = preview.present().map(CurveSettings::of).orElse(CurveSettings.DEFAULT);
        forms = Stream.generate(() -> new Form(window.state()::notice)).limit(2).toList();
        grid = new CurveGrid(this::tile);
        setId("curve-card");

        filter.setId("curve-filter");
        filter.setPromptText(TEXT.get("filter"));
        filter.setPrefWidth(220);
        filter.textProperty().addListener((property, before, typed) -> filterBy(typed));
        filter.setOnAction(event ->
                CurveChoice.matching(filter.getText()).stream().findAny().ifPresent(any -> choose(highlighted)));
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::moveByKey);
        forms.forEach(form -> form.setPrefWidth(260));
        addSlider(forms.get(0), Fields.OVERSHOOT);
        addSlider(forms.get(1), Fields.SWINGS);
        addSlider(forms.get(1), Fields.DAMPING);
        addSlider(forms.get(0), Fields.PERIOD);
        addSlider(forms.get(0), Fields.RATE);

        HBox used = Styled.row(3, Styled.label(recent.isEmpty() ? "" : TEXT.get("recent"), "curve-heading"));
        recent.forEach(choice -> used.getChildren().add(tile(choice)));
        HBox footer = new HBox(12, forms.get(0), forms.get(1), Styled.spacer(), used);
        HBox header = Styled.row(12, filter, name, Styled.spacer(), Styled.label(TEXT.get("keys"), "note"));

        getChildren().addAll(header, grid, footer);
        refresh();
    }

    private void addSlider(Form form, Field<Float> field) {
        FieldBinding<Float> binding = FieldBinding.direct(() -> settings.number(field), number -> {
            settings = settings.withNumber(field, number);
            highlight(shapedBy(field));
        });
        Editor slider = CurveEditors.slider(form.editors(), "curve-" + field.name(), field, binding);
        form.row(ActionStyle.title(field), TEXT.get(field.name() + ".tip"), slider);
    }

    /** The curve that shows what a slider does: the one in hand if it takes that number, or else its family's Out. */
    private CurveChoice shapedBy(Field<Float> field) {
        return Stream.concat(
                        Stream.of(highlighted, present),
                        CurveChoice.ALL.stream().filter(choice -> choice.name().endsWith("Out")))
                .filter(choice -> choice.ease(settings)
                        .filter(ease -> ease.fields().contains(field))
                        .isPresent())
                .findFirst()
                .orElse(highlighted);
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

    /** The handles. They are written to the document only when a curve is chosen. */
    private FieldBinding<CurveSettings> settingsBinding() {
        return FieldBinding.direct(() -> settings, changed -> {
            settings = changed;
            highlight(highlighted);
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
        preview.show(choice.ease(settings));
        refresh();
    }

    private void refresh() {
        name.setText(highlighted.title());
        tiles.forEach(tile ->
                tile.paint(settings, window.theme().getValue(), tile.choice().equals(highlighted)));
        forms.forEach(Form::refresh);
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
        Form custom = new Form(window.state()::notice);
        custom.add(CurveEditors.cubicBezier(
                custom.editors(),
                settingsBinding().part(CurveSettings::handles, CurveSettings::withHandles),
                window.theme()));
        custom.setPrefWidth(290);
        Button apply = Styled.as(new Button(TEXT.get("apply")), Styles.ACCENT);
        Controls.button("curve-apply", apply, () -> chosen.accept(CurveChoice.CUSTOM));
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
