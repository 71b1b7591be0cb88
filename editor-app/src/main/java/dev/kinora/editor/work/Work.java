package dev.kinora.editor.work;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Passed to something that may take long, to count its steps, show how far it is and stop it. One step is a tick of one
 * plain node. Steps are counted and never timed, so that the same job is brief or not on every machine. One thread does
 * the work, and any other may watch or cancel it. It stops by a {@link CancellationException}, which the job lets pass.
 */
public final class Work {
    /** About half a frame's time. */
    private static final long BRIEF_STEPS = 120_000;

    private final long mostSteps;
    private final boolean patient;
    private final Consumer<Work> watcher;
    private volatile boolean cancelled;
    private volatile double progress;
    private long steps;
    private double passStart;
    private double passShare = 1;

    private Work(long mostSteps, boolean patient, Consumer<Work> watcher) {
        this.mostSteps = mostSteps;
        this.patient = patient;
        this.watcher = watcher;
    }

    /** Work that stops if it is more than fits in a frame. */
    public static Work brief() {
        return new Work(BRIEF_STEPS, false, work -> {});
    }

    /** Work that its caller waits for, however long it takes. */
    public static Work unlimited() {
        return new Work(Long.MAX_VALUE, false, work -> {});
    }

    /** Work for the background, which stops only if it is cancelled. */
    public static Work patient() {
        return watched(work -> {});
    }

    /** Like {@link #patient}. The watcher is called on the working thread, wherever the work can stop. */
    public static Work watched(Consumer<Work> watcher) {
        return new Work(Long.MAX_VALUE, true, watcher);
    }

    /** The job's result, or nothing if it was stopped. */
    public <T> Optional<T> attempt(Function<Work, T> job) {
        try {
            stopIfCancelled();
            return Optional.of(job.apply(this));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    /** Announces steps. It does not return if the work is to stop. */
    public void spend(long more) {
        steps += more;
        if (steps > mostSteps) {
            cancel();
        }
        stopIfCancelled();
    }

    public void stopIfCancelled() {
        watcher.accept(this);
        if (cancelled) {
            throw new CancellationException();
        }
    }

    /** The steps announced so far, for the thread that does the work. */
    public long steps() {
        return steps;
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /** Whether it should let other threads go first with what they share. */
    public boolean isPatient() {
        return patient;
    }

    /** From 0 to 1. */
    public double progress() {
        return progress;
    }

    /** Starts a pass that counts for a share of the progress still to be made, since more passes may prove necessary. */
    public void startPass(double shareOfRest) {
        passStart = progress;
        passShare = (1 - passStart) * shareOfRest;
    }

    /** Tells what part of the pass is done, or of all the work if it has no passes. It does not return if cancelled. */
    public void reach(double part) {
        progress = passStart + passShare * Math.min(1, part);
        stopIfCancelled();
    }
}
