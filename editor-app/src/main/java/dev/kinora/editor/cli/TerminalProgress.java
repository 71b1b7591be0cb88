package dev.kinora.editor.cli;

import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Shows a long export's progress on a terminal, and lets it clear up after Ctrl+C. */
final class TerminalProgress implements AutoCloseable {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int CLEARING_SECONDS = 30;

    private final Terminal terminal;
    private final long start = System.nanoTime();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Work work = Work.watched(this::show);
    private final Runnable stopListening;
    private boolean stopped;
    private long shown = -1;

    TerminalProgress(Terminal terminal) {
        this.terminal = terminal;
        stopListening = Background.onExit(this::cancel);
    }

    Work work() {
        return work;
    }

    private void show(Work watched) {
        long percent = (long) (100 * watched.progress());
        if (terminal.isWatched() && percent != shown && System.nanoTime() - start > QUIET_NANOS) {
            shown = percent;
            terminal.errors().append("\rkinora: " + percent + "%").flush();
        }
        stopped = watched.isCancelled();
    }

    /** The process ends when this returns, so it waits for the drafts to be removed. */
    private void cancel() {
        work.cancel();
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
        stopListening.run();
    }
}
