package dev.kinora.bench.engine;

import dev.kinora.bench.BenchmarkWork;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;

/** Builds a crowd and plays each of its blocks. The cost is the bytes of heap that stay in use, for one node. */
record Footprint(Crowd.Factory factory, int nodes) implements BenchmarkWork {
    private static final int TICKS = 10;

    @Override
    public double measure() {
        long before = heapInUse();
        Crowd crowd = factory.create(nodes, Crowd.KINDS);
        for (int tick = 0; tick < TICKS; tick++) {
            crowd.tick(0.5f);
        }
        try {
            return (double) (heapInUse() - before) / nodes;
        } finally {
            Reference.reachabilityFence(crowd);
        }
    }

    @Override
    public double[] sampleValues() {
        return CrowdSamples.of(factory, Crowd.KINDS);
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
