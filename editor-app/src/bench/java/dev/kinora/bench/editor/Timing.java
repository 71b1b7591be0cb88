package dev.kinora.bench.editor;

import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;

/** Times runs of some work by a clock that counts nanoseconds. */
record Timing(LongSupplier clock) {
    /** For what a user waits for, so that collections and other threads count. */
    static final Timing WALL = new Timing(System::nanoTime);

    /** Returns the milliseconds that this share of the runs stay within. */
    double percentile(double share, int runs, Runnable work) {
        double[] millis =
                DoubleStream.generate(() -> once(work)).limit(runs).sorted().toArray();
        return millis[(int) (share * runs)];
    }

    double median(int runs, Runnable work) {
        return percentile(0.5, runs, work);
    }

    double once(Runnable work) {
        long start = clock.getAsLong();
        work.run();
        return (clock.getAsLong() - start) / 1e6;
    }
}
