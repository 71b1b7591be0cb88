package dev.kinora.editor.ui;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;

/** Runs a test's code on the UI thread. TestFX's own way sleeps through several rounds of events at every call. */
public final class UiThread {
    private UiThread() {}

    /** Returns the result, or throws what the work threw. */
    public static <T> T call(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Platform.runLater(task);
        try {
            return task.get(60, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(e.getCause());
        } catch (InterruptedException | TimeoutException e) {
            IllegalStateException silence = new IllegalStateException("the UI thread did not answer", e);
            silence.addSuppressed(whereItStands());
            throw silence;
        }
    }

    /** The waiting test's own stack does not tell a loop from a dialog or a lock. */
    private static Throwable whereItStands() {
        Throwable place = new Throwable("where the UI thread stands");
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            if (thread.getName().equals("JavaFX Application Thread")) {
                place.setStackTrace(stack);
            }
        });
        return place;
    }
}
