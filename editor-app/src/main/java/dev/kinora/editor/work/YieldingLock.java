package dev.kinora.editor.work;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Gives one thread at a time the use of something, such as a frame cache, and keeps a long query from holding up a short one. */
public final class YieldingLock {
    /** Handing over takes longer than playing a small chunk, so a turn is never shorter than this. */
    private static final long TURN_NANOS = 500_000;

    private final ReentrantLock lock = new ReentrantLock(true);
    private final Condition pause = lock.newCondition();
    private long began;

    public <T> T hold(Supplier<T> job) {
        lock.lock();
        try {
            return job.get();
        } finally {
            lock.unlock();
        }
    }

    /** Lets those who wait go first, if the caller is {@link Work#isPatient patient}. They may change anything. */
    @SuppressWarnings("WaitNotInLoop")
    public void giveWay(Work work) {
        if (lock.hasQueuedThreads() && work.isPatient() && System.nanoTime() - began > TURN_NANOS) {
            try {
                // Unlike unlocking, waiting lets go of nested holds too. The lock is fair, so the caller queues last.
                pause.awaitNanos(1);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            began = System.nanoTime();
        }
    }
}
