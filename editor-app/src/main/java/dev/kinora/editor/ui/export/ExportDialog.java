package dev.kinora.editor.ui.export;

import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.internal.text.Texts;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The card in which an export is chosen, previewed and started. */
final class ExportDialog extends BorderPane {
    private static final Texts TEXT = Texts.of(ExportDialog.class);
    private static final String DIMMED = "export-dimmed";

    private final WindowServices window;
    private final ExportChoices choices;
    private final Fxml parts = Fxml.loadInto(this, "export-dialog.fxml");
    private final ListView<Format> formats = parts.get("formats");
    private final VBox options = parts.get("options");
    private final ExportPreview preview;
    private final ExportBar bar;
    private final ChangeListener<Node> focusKeeper = (property, before, now) -> keepFocus(before);

    /** A stray click beside the card must not end a long export. */
    private final EventHandler<MouseEvent> clickGuard = this::guardClick;

    private @Nullable Format formatOfForm;
    private Runnable refreshForm = () -> {};

    ExportDialog(WindowServices window, ExportChoices choices, ExportQueue exports, Rerunner rerunner) {
        this.window = window;
        this.choices = choices;
        preview = new ExportPreview(window, this::refresh);
        bar = new ExportBar(window, choices, exports, rerunner, preview.refused());

        formats.getItems().setAll(Formats.ALL);
        formats.setCellFactory(list -> Controls.cell(ExportDialog::showFormat));
        formats.getSelectionModel().select(choices.format());
        formats.getSelectionModel().selectedItemProperty().addListener((property, before, format) -> {
            if (format != null) {
                choices.setFormat(format);
            }
        });

        RerunList reruns = new RerunList(window.state(), rerunner);
        VBox.setVgrow(reruns, Priority.ALWAYS);
        parts.<VBox>get("settings").getChildren().add(reruns);
        HBox body = parts.get("body");
        body.getChildren().add(preview);
        body.disableProperty().bind(bar.running());
        bar.running().addListener((property, before, running) -> refresh());
        parts.<Label>get("title")
                .setText(TEXT.get("title", window.state().origin().get().name()));
        setBottom(bar);
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    void show() {
        Overlay overlay = window.overlay();
        overlay.showCentred(this, () -> {
            stop();
            overlay.getStyleClass().remove(DIMMED);
            overlay.removeEventFilter(MouseEvent.MOUSE_PRESSED, clickGuard);
            overlay.getScene().focusOwnerProperty().removeListener(focusKeeper);
        });
        overlay.getStyleClass().add(DIMMED);
        overlay.addEventFilter(MouseEvent.MOUSE_PRESSED, clickGuard);
        overlay.getScene().focusOwnerProperty().addListener(focusKeeper);
        window.state().playhead().pause();
        choices.begin(this::refresh);
        refresh();
        formats.requestFocus();
    }

    /** Ends all that the dialog is doing in the background. */
    void stop() {
        bar.cancel();
        preview.stop();
    }

    private void refresh() {
        if (bar.running().get() || getScene() == null) {
            preview.stop();
            return;
        }
        if (!choices.format().equals(formatOfForm)) {
            formatOfForm = choices.format();
            Form form = new Form(bar::showError);
            new OptionsForm(choices, form).fill();
            options.getChildren().setAll(form);
            refreshForm = form::refresh;
        }
        refreshForm.run();
        bar.showError("");
        preview.show(choices.format(), choices.request(choices.suggestedFile()));
    }

    private void guardClick(MouseEvent click) {
        if (bar.running().get() && window.overlay().equals(click.getTarget())) {
            click.consume();
        }
    }

    /** Handles Enter and Escape before a list can swallow them. Text fields and open menus keep both keys. */
    private void pressed(KeyEvent key) {
        Node focused = getScene().getFocusOwner();
        if (focused instanceof TextInputControl || (focused instanceof MenuButton menu && menu.isShowing())) {
            return;
        }
        if (key.getCode() == KeyCode.ESCAPE) {
            key.consume();
            bar.dismiss();
        } else if (key.getCode() == KeyCode.ENTER && !(focused instanceof MenuButton)) {
            key.consume();
            if (focused instanceof Button || focused instanceof Hyperlink) {
                ((ButtonBase) focused).fire();
            } else {
                bar.mainButton().fire();
            }
        }
    }

    /** Keeps the focus inside the card. Tab wraps around, and leaving a field focuses the main button. */
    private void keepFocus(@Nullable Node before) {
        Platform.runLater(() -> {
            if (getScene() != null && !isAncestorOf(getScene().getFocusOwner())) {
                Button main = bar.mainButton();
                boolean wraps = main.equals(before) || main.isDisabled();
                (wraps && !formats.isDisabled() ? formats : main).requestFocus();
            }
        });
    }

    private boolean isAncestorOf(@Nullable Node node) {
        return node != null && (equals(node) || isAncestorOf(node.getParent()));
    }

    private static void showFormat(ListCell<Format> cell, Format format) {
        cell.setId("export-to-" + format.id());
        cell.setText(format.title());
        cell.setGraphic(Icons.of(iconOf(format)));
    }

    private static String iconOf(Format format) {
        if (format instanceof VisualFormat) {
            return format.writesSeveralFiles() ? "mdi2i-image-multiple-outline" : "mdi2m-movie-open-outline";
        }
        return format.extension().endsWith(".json") ? "mdi2c-code-json" : "mdi2c-code-tags";
    }
}
