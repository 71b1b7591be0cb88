package dev.kinora.editor.ui.export;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.Diagnostic;
import dev.kinora.editor.formats.ExportProgress;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.WritePermission;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** The threads that keep exports and their previews off the UI thread. Each does one thing at a time, in order. */
final class Workers implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;

    private final ExecutorService previews = thread("export preview");
    private final ExecutorService exports = thread("export");
    private volatile boolean givenUp;

    private static ExecutorService thread(String name) {
        return Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Hands the result to the UI thread. */
    <T> void preview(Supplier<T> work, Consumer<T> show) {
        if (!previews.isShutdown()) {
            previews.execute(() -> {
                T result = work.get();
                Platform.runLater(() -> show.accept(result));
            });
        }
    }

    /** Checks the document and writes the files. The outcome arrives on the UI thread. */
    void export(
            Format format,
            ExportRequest request,
            ExportProgress progress,
            WritePermission gate,
            Consumer<ExportResult> ended) {
        exports.execute(() -> {
            ExportResult outcome =
                    attempt(format, request, (done, total) -> !givenUp && progress.reached(done, total), gate);
            Platform.runLater(() -> ended.accept(outcome));
        });
    }

    private static ExportResult attempt(
            Format format, ExportRequest request, ExportProgress progress, WritePermission gate) {
        try {
            Optional<Finding> obstacle = Finding.allOf(format, request).stream()
                    .filter(Finding::refuses)
                    .findFirst();
            if (obstacle.isPresent()) {
                return new ExportResult.Failed(obstacle.get().message());
            }
            return new ExportResult.Written(Exports.toFiles(format, request, progress, gate));
        } catch (BadFileException e) {
            Diagnostic fault = e.diagnostic();
            String cause = fault.file() + ": " + fault.message();
            // Those who show a reason put their own full stop after it.
            return new ExportResult.Failed(
                    fault.advice().isEmpty()
                            ? cause
                            : Texts.of(Workers.class)
                                    .get("failed.advice", cause, fault.advice().replaceFirst("[.。]$", "")));
        } catch (CancellationException e) {
            return new ExportResult.Cancelled();
        } catch (OutOfMemoryError e) {
            return new ExportResult.Failed(Texts.of(Workers.class).get("failed.memory"));
        } catch (RuntimeException e) {
            return new ExportResult.Failed(Texts.of(Workers.class).get("failed.fault", e));
        }
    }

    /** Waits for the exports, since the end of the program would leave their drafts behind. */
    @Override
    public void close() {
        previews.shutdown();
        exports.shutdown();
        try {
            givenUp = !exports.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
            exports.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
