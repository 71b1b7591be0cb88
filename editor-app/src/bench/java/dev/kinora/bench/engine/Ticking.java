package dev.kinora.bench.engine;

import com.sun.management.ThreadMXBean;
import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.CpuClock;
import java.lang.management.ManagementFactory;

/** Ticks a crowd at 60 frames a second. The cost is nanoseconds for one node and tick. */
final class Ticking implements BenchmarkWork {
    private static final float FRAME = 1f / 60;
    private static final int WARM_UP_NODES = 200;
    private static final int WARM_UP_TICKS = 12_000;
    private static final float LEAD_IN_TICK = 0.25f;
    private static final int NODE_TICKS_PER_ROUND = 1_000_000;

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final double[] samples;
    private final Crowd crowd;
    private final int nodes;
    private long allocated;

    Ticking(Crowd.Factory factory, int nodes, int blocks) {
        this.nodes = nodes;
        samples = CrowdSamples.of(factory, blocks);
        play(factory.create(WARM_UP_NODES, blocks), WARM_UP_TICKS, FRAME);
        crowd = factory.create(nodes, blocks);
        // A long-running game's nodes have been moved by the collector, and are no longer all in their first block.
        System.gc();
        play(crowd, (int) (2 * blocks / LEAD_IN_TICK), LEAD_IN_TICK);
    }

    @Override
    public double measure() {
        int ticks = Math.max(1, NODE_TICKS_PER_ROUND / nodes);
        long start = CpuClock.nanos();
        long bytesBefore = threads.getCurrentThreadAllocatedBytes();
        play(crowd, ticks, FRAME);
        allocated += threads.getCurrentThreadAllocatedBytes() - bytesBefore;
        return (double) (CpuClock.nanos() - start) / ticks / nodes;
    }

    @Override
    public double[] sampleValues() {
        return samples;
    }

    @Override
    public String remarks() {
        return "allocated=" + allocated;
    }

    private static void play(Crowd crowd, int ticks, float dt) {
        for (int tick = 0; tick < ticks; tick++) {
            crowd.tick(dt);
        }
    }
}
