package dev.kinora.bench.engine;

import dev.kinora.bench.Benchmark;
import dev.kinora.bench.Collector;
import dev.kinora.bench.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The engine's figures, each also at ten times its size. */
public final class EngineFigures {
    private static final int ROUNDS = 7;

    /** From this many blocks on, libGDX under G1 is several times slower than its best, and would take most of the run. */
    private static final int HUGE = 1_000_000;

    private static final String HEAP = "-Xmx2g";

    /** Else a full collection may leave dead objects in place, and count them as used. */
    private static final String COMPACT_FULLY = "-XX:MarkSweepDeadRatio=0";

    private EngineFigures() {}

    public static List<Benchmark> all() {
        return List.of(
                tick("tick-1000", 1_000, Crowd.KINDS),
                tick("tick-10000", 10_000, Crowd.KINDS),
                tick("tick-100000", 100_000, Crowd.KINDS),
                tick("tick-1000000", 1_000_000, Crowd.KINDS),
                tick("tick-long-16", 1_000, 16),
                tick("tick-long-16-x10", 10_000, 16),
                tick("tick-long-120", 1_000, 120),
                tick("tick-long-120-x10", 10_000, 120),
                memory("memory", 10_000),
                memory("memory-x10", 100_000));
    }

    private static Benchmark tick(String name, int nodes, int blocks) {
        List<Side> sides = new ArrayList<>();
        sides.add(Side.ours(() -> new Ticking(KinoraCrowd::new, nodes, blocks))
                .under(Collector.G1, Collector.SERIAL)
                .withFlags(HEAP));
        Side peer = Side.peer(() -> new Ticking(GdxCrowd::new, nodes, blocks)).withFlags(HEAP);
        sides.add(nodes * blocks < HUGE ? peer : peer.under(Collector.PARALLEL, Collector.SERIAL));
        if (blocks == Crowd.KINDS) {
            sides.add(Side.named("flat", () -> new Ticking((count, unused) -> new FlatCrowd(count), nodes, blocks)));
        }
        return new Benchmark(name, "ns", ROUNDS, CrowdSamples.TOLERANCE, sides);
    }

    /** An object's size is the same under every collector, and the serial one counts it most exactly. */
    private static Benchmark memory(String name, int nodes) {
        List<Side> sides = Stream.of(
                        Side.ours(() -> new Footprint(KinoraCrowd::new, nodes)),
                        Side.peer(() -> new Footprint(GdxCrowd::new, nodes)))
                .map(side -> side.under(Collector.SERIAL).withFlags(HEAP, COMPACT_FULLY))
                .toList();
        return new Benchmark(name, "bytes", 3, CrowdSamples.TOLERANCE, sides);
    }
}
