package dev.kinora.bench.editor;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.shape.Rectangle;

/** Runs frames in the pulses of a window that is showing, so that JavaFX lays out, renders and presents each. */
final class Pulses extends AnimationTimer {
    /** Idle pulses after the last frame, in which it reaches the window. */
    private static final int SETTLING = 3;

    private final int frames;
    private final IntConsumer step;
    private final CompletableFuture<Void> done = new CompletableFuture<>();
    private int next;

    private Pulses(int frames, IntConsumer step) {
        this.frames = frames;
        this.step = step;
    }

    /** Returns the mean milliseconds of a frame, in processor time of all the program's threads. */
    static double run(int frames, IntConsumer step) {
        Pulses pulses = new Pulses(frames, step);
        Map<Long, Long> before = nanosByThread();
        Platform.runLater(pulses::start);
        pulses.done.join();
        long nanos = nanosByThread().entrySet().stream()
                .mapToLong(thread -> Math.max(0, thread.getValue() - before.getOrDefault(thread.getKey(), 0L)))
                .sum();
        return nanos / 1e6 / frames;
    }

    private static Map<Long, Long> nanosByThread() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Map<Long, Long> nanos = new HashMap<>();
        for (long thread : threads.getAllThreadIds()) {
            nanos.put(thread, threads.getThreadCpuTime(thread));
        }
        return nanos;
    }

    @Override
    public void handle(long now) {
        try {
            if (next < frames) {
                step.accept(next);
            }
        } catch (RuntimeException failure) {
            done.completeExceptionally(failure);
        }
        if (++next == frames + SETTLING) {
            stop();
            // A snapshot waits for the renderer, which works through its jobs in order.
            new Rectangle(1, 1).snapshot(null, null);
            done.complete(null);
        }
    }
}
