package dev.kinora.editor.ui.export;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.FileInTheWay;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.WritePermission;
import dev.kinora.editor.formats.registry.Rerun;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** The dialog's bottom bar. It asks for the file, runs the export, shows progress and asks before replacing files. */
final class ExportBar extends HBox {
    private static final Texts TEXT = Texts.of(ExportBar.class);

    private final WindowServices window;
    private final ExportChoices choices;
    private final ExportQueue exports;
    private final Rerunner rerunner;
    private final Fxml parts = Fxml.loadInto(this, "export-bar.fxml");
    private final CheckBox rerun = parts.get("rerun");
    private final Label message = parts.get("message");
    private final ProgressBar progress = parts.get("progress");
    private final Button cancel = parts.get("cancel");
    private final Button export = parts.get("export");
    private final Button replace = parts.get("replace");
    private final BooleanProperty running = new SimpleBooleanProperty();
    private @Nullable Run run;

    ExportBar(
            WindowServices window,
            ExportChoices choices,
            ExportQueue exports,
            Rerunner rerunner,
            ObservableBooleanValue refused) {
        this.window = window;
        this.choices = choices;
        this.exports = exports;
        this.rerunner = rerunner;
        boolean unsaved = window.state().origin().get().file() == null;
        rerun.setText(TEXT.get(unsaved ? "rerun.unsaved" : "rerun"));
        rerun.setTooltip(CommandControls.tooltip(TEXT.get("rerun.tip")));
        rerun.disableProperty().bind(running.map(busy -> busy || unsaved));
        cancel.setOnAction(event -> dismiss());
        export.disableProperty().bind(running.or(refused));
        export.setOnAction(event -> chooseFile().ifPresent(this::start));
    }

    ReadOnlyBooleanProperty running() {
        return running;
    }

    /** The button that Enter presses, and that gets the focus when no field has it. */
    Button mainButton() {
        return running.get() ? cancel : export;
    }

    void showError(String reason) {
        showMessage(reason, true);
    }

    private void showMessage(String text, boolean isError) {
        message.setText(text);
        message.pseudoClassStateChanged(Styles.STATE_DANGER, isError);
    }

    /** Cancels the export under way, or else closes the dialog. */
    void dismiss() {
        if (running.get()) {
            cancel();
        } else {
            window.overlay().close();
        }
    }

    void cancel() {
        if (run != null) {
            run.cancel();
        }
    }

    private Optional<Path> chooseFile() {
        Format format = choices.format();
        String ending = format.extension().replaceAll(".*\\.", ".");
        FileChooser.ExtensionFilter filter = new FileChooser.ExtensionFilter(format.title(), "*" + ending);
        return window.fileDialogs().save(TEXT.get("chooser", format.title()), choices.suggestedFile(), filter);
    }

    private void start(Path chosen) {
        Format format = choices.format();
        Path file = chosen.getFileName().toString().contains(".")
                ? chosen
                : chosen.resolveSibling(chosen.getFileName() + format.extension());
        ExportRequest request = choices.request(file);
        Path document = window.state().origin().get().file();
        run = new Run(file.equals(chosen), document == null ? WritePermission.OPEN : WritePermission.sparing(document));
        running.set(true);
        cancel.requestFocus();
        progress.setProgress(0);
        progress.setVisible(true);
        showMessage(TEXT.get("running", file.getFileName()), false);
        exports.export(format, request, run.work, run, outcome -> ended(format, request, outcome));
    }

    private void ended(Format format, ExportRequest request, ExportResult outcome) {
        run = null;
        if (outcome instanceof ExportResult.Written written) {
            choices.rememberFile(format, request.file());
            if (getScene() != null) {
                window.overlay().close();
            }
            window.state()
                    .notice(TEXT.get(format.writesSeveralFiles() ? "done.several" : "done", request.file())
                            + written.postscript());
            if (rerun.isSelected()) {
                rerunner.add(Rerun.of(format, request));
            }
            return;
        }
        progress.setVisible(false);
        replace.setVisible(false);
        running.set(false);
        export.requestFocus();
        if (outcome instanceof ExportResult.Failed failed) {
            showError(TEXT.get("failed", failed.reason()));
        } else {
            showMessage(TEXT.get("cancelled"), false);
        }
    }

    /** Asks whether to replace files. The focus stays on Cancel, so that a key that is still held cannot replace one. */
    private void ask(List<FileInTheWay> files, CompletableFuture<Boolean> answer) {
        String before = message.getText();
        FileInTheWay first = files.get(0);
        progress.setVisible(false);
        Path name = first.file().getFileName();
        showMessage(TEXT.get("replace.question", name, first.message().text(), files.size() - 1), false);
        replace.setOnAction(event -> {
            cancel.requestFocus();
            replace.setVisible(false);
            progress.setVisible(true);
            showMessage(before, false);
            answer.complete(true);
        });
        replace.setVisible(true);
        cancel.requestFocus();
    }

    /** One running export. The export's thread reports progress and asks for permission through it. */
    private final class Run implements WritePermission {
        /** Whether the file is exactly the one picked in the file chooser, which has already asked about replacing it. */
        private final boolean confirmedByChooser;

        private final WritePermission documentGuard;
        private volatile CompletableFuture<Boolean> mayReplace = new CompletableFuture<>();
        private final Work work = Work.watched(this::showProgress);
        private long shownPercent;

        Run(boolean confirmedByChooser, WritePermission documentGuard) {
            this.confirmedByChooser = confirmedByChooser;
            this.documentGuard = documentGuard;
        }

        void cancel() {
            work.cancel();
            mayReplace.complete(false);
        }

        private void showProgress(Work watched) {
            long percent = (long) (100 * watched.progress());
            if (percent != shownPercent) {
                shownPercent = percent;
                Platform.runLater(() -> progress.setProgress(percent / 100.0));
            }
        }

        @Override
        public void check(Path file) throws BadFileException {
            documentGuard.check(file);
        }

        @Override
        public boolean isFileNamed() {
            return confirmedByChooser;
        }

        @Override
        public void allowReplacing(List<FileInTheWay> files) {
            CompletableFuture<Boolean> answer = new CompletableFuture<>();
            mayReplace = answer;
            Platform.runLater(() -> ask(files, answer));
            if (work.isCancelled() || !answer.join()) {
                throw new CancellationException();
            }
        }
    }
}
