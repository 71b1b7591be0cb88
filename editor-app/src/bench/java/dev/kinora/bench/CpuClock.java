package dev.kinora.bench;

import java.lang.management.ManagementFactory;

/** Counts only the time for which this thread has had a core, so that other programs disturb it less. */
public final class CpuClock {
    private CpuClock() {}

    public static long nanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
