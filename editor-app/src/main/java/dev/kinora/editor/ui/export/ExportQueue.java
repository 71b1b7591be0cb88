package dev.kinora.editor.ui.export;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.WritePermission;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Runs exports off the UI thread, one at a time and in order. */
final class ExportQueue implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 60;
    private static final Texts TEXT = Texts.of(ExportQueue.class);

    private final ExecutorService thread = Background.pool(1);
    private final Background background = new Background(thread, Platform::runLater);
    private final Set<Work> unfinished = ConcurrentHashMap.newKeySet();

    /** Checks the document and writes the files. The outcome arrives on the UI thread. */
    void export(Format format, ExportRequest request, Work work, WritePermission gate, Consumer<ExportResult> ended) {
        unfinished.add(work);
        background.start(work, same -> attempt(format, request, same, gate), outcome -> {
            unfinished.remove(work);
            ended.accept(outcome.orElseGet(ExportResult.Cancelled::new));
        });
    }

    private static ExportResult attempt(Format format, ExportRequest request, Work work, WritePermission gate) {
        try {
            Optional<Message> obstacle = Findings.of(format, request).stream()
                    .filter(Message::isError)
                    .findFirst();
            if (obstacle.isPresent()) {
                return new ExportResult.Failed(InspectorNames.text(obstacle.get()));
            }
            return new ExportResult.Written(Exports.toFiles(format, request, work, gate));
        } catch (BadFileException e) {
            Message fault = e.message();
            String cause = fault.place().file() + ": " + InspectorNames.text(fault);
            String advice = InspectorNames.advice(fault);
            // The messages that include this reason add their own full stop.
            return new ExportResult.Failed(
                    advice.isEmpty() ? cause : TEXT.get("failed.advice", cause, advice.replaceFirst("[.。]$", "")));
        } catch (CancellationException e) {
            return new ExportResult.Cancelled();
        } catch (OutOfMemoryError e) {
            return new ExportResult.Failed(TEXT.get("failed.memory"));
        } catch (RuntimeException e) {
            return new ExportResult.Failed(TEXT.get("failed.fault", e));
        }
    }

    /** Waits for running exports, since exiting would leave their temporary files behind. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            if (!thread.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                unfinished.forEach(Work::cancel);
                thread.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
