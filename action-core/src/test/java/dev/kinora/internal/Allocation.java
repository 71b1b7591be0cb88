package dev.kinora.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kinora.engine.Director;
import java.lang.management.ManagementFactory;

/** Measures what ticking leaves for the garbage collector. */
public final class Allocation {
    private Allocation() {}

    /** The bytes of 200 ticks. The JVM itself allocates when it loads or recompiles code, so the best round counts. */
    public static long bytesOfSteadyTicks(Director director) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(threads.isThreadAllocatedMemoryEnabled()).isTrue();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 200; frame++) {
                director.tick(1f / 60);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
