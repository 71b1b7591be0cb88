package dev.kinora.bench.particles;

import com.sun.management.ThreadMXBean;
import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.CpuClock;
import java.lang.management.ManagementFactory;

/** Ticks fountains that are full. The cost is nanoseconds for one living particle and tick. */
final class FountainTicking implements BenchmarkWork {
    private static final int WARM_UP_TICKS = 16_000;
    private static final int TICKS = 1500;

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final Fountains fountains;
    private long allocated;

    FountainTicking(Fountains fountains) {
        this.fountains = fountains;
        play(WARM_UP_TICKS);
    }

    @Override
    public double measure() {
        long start = CpuClock.nanos();
        long bytesBefore = threads.getCurrentThreadAllocatedBytes();
        play(TICKS);
        allocated += threads.getCurrentThreadAllocatedBytes() - bytesBefore;
        return (double) (CpuClock.nanos() - start) / TICKS / fountains.totals().count();
    }

    /** The sides draw other random numbers, so means are compared, each as a share of its range. */
    @Override
    public double[] sampleValues() {
        Fountains.Totals totals = fountains.totals();
        return new double[] {
            (double) totals.count() / (Fountains.EMITTERS * Fountains.PARTICLES),
            totals.height() / totals.count() / Fountains.SPEED,
            totals.size() / totals.count() / Fountains.END_SIZE,
            totals.rotation() / totals.count() / Fountains.TURN,
            totals.alpha() / totals.count()
        };
    }

    @Override
    public String remarks() {
        return "allocated=" + allocated;
    }

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            fountains.tick();
        }
    }
}
