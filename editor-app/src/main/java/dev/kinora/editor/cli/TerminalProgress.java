package dev.kinora.editor.cli;

import dev.kinora.editor.formats.Progress;
import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Shows a long export's progress on a terminal, and lets it clear up after Ctrl+C. */
final class TerminalProgress implements Progress, AutoCloseable {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int CLEARING_SECONDS = 5;

    private final PrintWriter errors;

    // Java 17 has no Console.isTerminal, and has a console only on a terminal.
    @SuppressWarnings("SystemConsoleNull")
    private final boolean watched = System.console() != null;

    private final long start = System.nanoTime();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Thread onInterrupt = new Thread(this::cancel);
    private volatile boolean cancelled;
    private long shown = -1;

    TerminalProgress(Terminal terminal) {
        errors = terminal.errors();
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    @Override
    public boolean reached(int done, int total) {
        long percent = 100L * done / Math.max(1, total);
        if (watched && percent != shown && System.nanoTime() - start > QUIET_NANOS) {
            shown = percent;
            errors.append("\rkinora: " + percent + "%").flush();
        }
        return !cancelled;
    }

    /** The process ends when this returns, so it waits for the drafts to be removed. */
    private void cancel() {
        cancelled = true;
        try {
            ended.await(CLEARING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        if (shown >= 0) {
            errors.append("\r            \r").flush();
        }
        ended.countDown();
        if (!cancelled) {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }
}
