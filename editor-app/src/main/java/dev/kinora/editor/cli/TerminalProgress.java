package dev.kinora.editor.cli;

import dev.kinora.editor.formats.ExportProgress;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Shows a long export's progress on a terminal, and lets it clear up after Ctrl+C. */
final class TerminalProgress implements ExportProgress, AutoCloseable {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int CLEARING_SECONDS = 30;

    private final Terminal terminal;
    private final long start = System.nanoTime();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Thread onInterrupt = new Thread(this::cancel);
    private volatile boolean cancelled;
    private boolean stopped;
    private long shown = -1;

    TerminalProgress(Terminal terminal) {
        this.terminal = terminal;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    @Override
    public boolean reached(int done, int total) {
        long percent = 100L * done / Math.max(1, total);
        if (terminal.isWatched() && percent != shown && System.nanoTime() - start > QUIET_NANOS) {
            shown = percent;
            terminal.errors().append("\rkinora: " + percent + "%").flush();
        }
        stopped = cancelled;
        return !stopped;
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
            terminal.errors().append("\r            \r").flush();
        }
        if (stopped) {
            terminal.say("cancelled");
        }
        ended.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException ending) {
            // The hook is running.
        }
    }
}
