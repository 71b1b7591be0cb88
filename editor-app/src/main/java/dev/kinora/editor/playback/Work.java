package dev.kinora.editor.playback;

import java.util.Optional;
import java.util.function.Function;

/**
 * Is handed to something that may take long, to count its steps, show how far it is and stop it. One step is a tick of one
 * plain node. One thread does the work, and any other may watch or cancel it.
 */
public final class Work {
    private final long mostSteps;
    private volatile boolean cancelled;
    private volatile double progress;
    private long steps;
    private double passStart;
    private double passShare;

    /** Unwinds the work between two of its steps. */
    private static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stopped() {
            super(null, null, false, false);
        }
    }

    private Work(long mostSteps) {
        this.mostSteps = mostSteps;
    }

    /** Work that stops if it is more than fits in a frame. */
    public static Work brief() {
        return new Work(WorkBudget.BRIEF);
    }

    /** Work that stops only if it is cancelled. */
    public static Work unlimited() {
        return new Work(Long.MAX_VALUE);
    }

    /** The job's result, or nothing if it was stopped. */
    public <T> Optional<T> attempt(Function<Work, T> job) {
        try {
            return Optional.of(job.apply(this));
        } catch (Stopped e) {
            return Optional.empty();
        }
    }

    /** Announces steps. It does not return if the work is to stop. */
    public void spend(long more) {
        steps += more;
        if (steps > mostSteps || cancelled) {
            throw new Stopped();
        }
    }

    /** The steps announced so far, for the thread that does the work. */
    public long steps() {
        return steps;
    }

    public void cancel() {
        cancelled = true;
    }

    /** From 0 to 1. It never falls. */
    public double progress() {
        return progress;
    }

    /** Starts a pass that counts for a share of the progress still to be made, since more passes may prove necessary. */
    void startPass(double shareOfRest) {
        passStart = progress;
        passShare = (1 - passStart) * shareOfRest;
    }

    void reachInPass(double part) {
        progress = passStart + passShare * Math.min(1, part);
    }
}
