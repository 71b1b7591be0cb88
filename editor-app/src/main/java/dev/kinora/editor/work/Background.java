package dev.kinora.editor.work;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Starts all work on other threads. They exist only while they have work, and never keep the program from ending.
 *
 * @param ui runs on the thread that owns the editor's state
 */
public record Background(Executor workers, Executor ui) {
    /** For an editor without a window: the caller does all the work. */
    public static final Background NONE = new Background(Runnable::run, Runnable::run);

    private static final Executor THREADS = Executors.newCachedThreadPool(Background::daemon);

    /** Runs each job without waiting for another. */
    public static Background threads(Executor ui) {
        return new Background(THREADS, ui);
    }

    /** Runs the jobs one after another. */
    public static Background oneThread(Executor ui) {
        return new Background(pool(1), ui);
    }

    /** Runs a job, and hands the UI thread its result, or nothing if it was stopped. A fault ends it too, and is reported. */
    public <T> void start(Work work, Function<Work, T> job, Consumer<Optional<T>> ended) {
        workers.execute(() -> {
            Optional<T> result;
            try {
                result = work.attempt(job);
            } catch (RuntimeException | Error fault) {
                ui.execute(() -> ended.accept(Optional.empty()));
                throw fault;
            }
            ui.execute(() -> ended.accept(result));
        });
    }

    /** Like {@link #start}, for a result that is of no use once the work has been cancelled. */
    public <T> void run(Work work, Function<Work, T> job, Consumer<T> done) {
        start(work, job, result -> result.filter(unused -> !work.isCancelled()).ifPresent(done));
    }

    /** Runs a job that has no result, after a delay. */
    public static void after(long millis, Runnable job) {
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, THREADS)
                .execute(job);
    }

    /** Threads for a caller that waits for their jobs, which start in the order given. */
    public static ExecutorService pool(int threads) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads, threads, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Background::daemon);
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    /** Has the end of the program, as by Ctrl+C, wait for a job. Returns what takes that back. */
    public static Runnable onExit(Runnable job) {
        Thread hook = new Thread(job);
        Runtime.getRuntime().addShutdownHook(hook);
        return () -> {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException ending) {
                // The hook is running.
            }
        };
    }

    private static Thread daemon(Runnable job) {
        Thread thread = new Thread(job, "kinora-background");
        thread.setDaemon(true);
        return thread;
    }
}
