package dev.kinora.bench.particles;

import dev.kinora.bench.Benchmark;
import dev.kinora.bench.Collector;
import dev.kinora.bench.Side;
import java.util.List;

/** The figures of particles. */
public final class ParticleFigures {
    private static final int ROUNDS = 7;
    private static final String HEAP = "-Xmx512m";

    /** On a mean, as a share of its range. */
    private static final double MEAN_TOLERANCE = 0.05;

    /** In points of the stage. */
    private static final double PLACE_TOLERANCE = 0.001;

    private ParticleFigures() {}

    public static List<Benchmark> all() {
        return List.of(
                new Benchmark(
                        "particles-tick",
                        "ns",
                        ROUNDS,
                        MEAN_TOLERANCE,
                        List.of(
                                Side.ours(() -> new FountainTicking(new KinoraFountains()))
                                        .under(Collector.G1, Collector.SERIAL),
                                Side.peer(() -> new FountainTicking(new GdxFountains())))),
                new Benchmark(
                        "particles-seek",
                        "ms",
                        ROUNDS,
                        PLACE_TOLERANCE,
                        List.of(
                                Side.ours(FountainSeeking::new).withFlags(HEAP),
                                Side.peer(FountainReplaying::new).withFlags(HEAP))));
    }
}
