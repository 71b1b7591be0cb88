package dev.kinora.editor.ui.export;

import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.editor.formats.registry.Formats;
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

/** The card in which an export is chosen, looked at and started. It knows the formats only by their list. */
final class ExportDialog extends BorderPane {
    private static final Texts TEXT = Texts.of(ExportDialog.class);
    private static final String DIMMED = "export-dimmed";

    private final WindowServices shell;
    private final ExportChoices choices;
    private final Fxml parts = Fxml.loadInto(this, "export-dialog.fxml");
    private final ListView<Format> formats = parts.get("formats");
    private final VBox options = parts.get("options");
    private final ExportPreview preview;
    private final ExportBar bar;
    private final ChangeListener<Node> focusKeeper = (property, before, now) -> keepFocus(before);

    /** A stray click beside the card must not end a long export. */
    private final EventHandler<MouseEvent> clickGuard = this::guardClick;

    private @Nullable Format formed;
    private Runnable refreshForm = () -> {};

    ExportDialog(WindowServices shell, ExportChoices choices, ExportQueue exports, Rerunner rerunner) {
        this.shell = shell;
        this.choices = choices;
        preview = new ExportPreview(shell);
        bar = new ExportBar(shell, choices, exports, rerunner, preview.refused());

        formats.getItems().setAll(Formats.ALL);
        formats.setCellFactory(list -> new FormatCell());
        formats.getSelectionModel().select(choices.format());
        formats.getSelectionModel().selectedItemProperty().addListener((property, before, format) -> {
            if (format != null) {
                choices.setFormat(format);
            }
        });

        RerunList reruns = new RerunList(shell.state(), rerunner);
        VBox.setVgrow(reruns, Priority.ALWAYS);
        parts.<VBox>get("settings").getChildren().add(reruns);
        HBox body = parts.get("body");
        body.getChildren().add(preview);
        body.disableProperty().bind(bar.running());
        bar.running().addListener((property, before, running) -> follow());
        parts.<Label>get("title")
                .setText(TEXT.get("title", shell.state().origin().get().name()));
        setBottom(bar);
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    void show() {
        Overlay overlay = shell.overlay();
        overlay.showCentred(this, () -> {
            stop();
            overlay.getStyleClass().remove(DIMMED);
            overlay.removeEventFilter(MouseEvent.MOUSE_PRESSED, clickGuard);
            overlay.getScene().focusOwnerProperty().removeListener(focusKeeper);
        });
        overlay.getStyleClass().add(DIMMED);
        overlay.addEventFilter(MouseEvent.MOUSE_PRESSED, clickGuard);
        overlay.getScene().focusOwnerProperty().addListener(focusKeeper);
        shell.state().playhead().pause();
        choices.begin(this::follow);
        follow();
        formats.requestFocus();
    }

    /** Ends all that the dialog is doing in the background. */
    void stop() {
        bar.cancel();
        preview.stop();
    }

    private void follow() {
        if (bar.running().get() || getScene() == null) {
            preview.stop();
            return;
        }
        if (!choices.format().equals(formed)) {
            formed = choices.format();
            Form form = OptionsForm.of(choices, bar::complain);
            options.getChildren().setAll(form);
            refreshForm = form::refresh;
        }
        refreshForm.run();
        bar.complain("");
        preview.show(choices.format(), choices.request(choices.suggestedFile()));
    }

    private void guardClick(MouseEvent click) {
        if (bar.running().get() && shell.overlay().equals(click.getTarget())) {
            click.consume();
        }
    }

    /** Fields and menus have their own use for Enter and Escape. Lists would swallow both. */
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

    /** Tab goes round in the card, and a field that lets go of the focus hands it to the main button. */
    private void keepFocus(@Nullable Node before) {
        Platform.runLater(() -> {
            if (getScene() != null && !holds(getScene().getFocusOwner())) {
                Button main = bar.mainButton();
                boolean wraps = main.equals(before) || main.isDisabled();
                (wraps && !formats.isDisabled() ? formats : main).requestFocus();
            }
        });
    }

    private boolean holds(@Nullable Node node) {
        return node != null && (equals(node) || holds(node.getParent()));
    }

    private static final class FormatCell extends ListCell<Format> {
        @Override
        protected void updateItem(@Nullable Format format, boolean empty) {
            super.updateItem(format, empty);
            setId(format == null ? null : "export-to-" + format.id());
            setText(format == null ? null : format.title());
            setGraphic(format == null ? null : Icons.of(iconOf(format)));
        }

        private static String iconOf(Format format) {
            if (format instanceof VisualFormat) {
                return format.writesSeveralFiles() ? "mdi2i-image-multiple-outline" : "mdi2m-movie-open-outline";
            }
            return format.extension().endsWith(".json") ? "mdi2c-code-json" : "mdi2c-code-tags";
        }
    }
}
