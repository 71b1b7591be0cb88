package dev.kinora.editor.state;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Where work that is too long for a frame runs. Its threads exist only while they have work, and never keep the program
 * from ending.
 *
 * @param ui runs on the thread that owns the editor's state
 */
public record Background(Executor workers, Executor ui) {
    /** For an editor without a window: the caller does all the work. */
    public static final Background NONE = new Background(Runnable::run, Runnable::run);

    /** Runs each job without waiting for another. */
    public static Background threads(Executor ui) {
        return new Background(Executors.newCachedThreadPool(Background::daemon), ui);
    }

    /** Runs the jobs one after another. */
    public static Background oneThread(Executor ui) {
        return new Background(
                new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Background::daemon), ui);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "kinora-background");
        thread.setDaemon(true);
        return thread;
    }
}
