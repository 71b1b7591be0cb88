package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.CpuClock;
import dev.kinora.bench.engine.Crowd;
import dev.kinora.bench.engine.GdxCrowd;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** libGDX reaches a frame by playing from 0. The cost is the milliseconds of the ticks, without building the scene. */
final class Replaying implements BenchmarkWork {
    private static final int WARM_UP_NODES = 200;

    private final int nodes;
    private final int frame;

    Replaying(int nodes, int frame) {
        this.nodes = nodes;
        this.frame = frame;
        play(new GdxCrowd(WARM_UP_NODES, Crowd.KINDS), Documents.LAST_FRAME);
    }

    @Override
    public double measure() {
        Crowd crowd = new GdxCrowd(nodes, Crowd.KINDS);
        System.gc();
        long start = CpuClock.nanos();
        play(crowd, frame);
        return (CpuClock.nanos() - start) / 1e6;
    }

    @Override
    public double[] sampleValues() {
        Crowd crowd = new GdxCrowd(OpenDocument.SAMPLED_NODES, Crowd.KINDS);
        play(crowd, OpenDocument.SAMPLED_FRAME);
        return IntStream.range(0, OpenDocument.SAMPLED_NODES)
                .mapToObj(crowd::look)
                .flatMapToDouble(look -> DoubleStream.of(look.x(), look.y(), look.rotation()))
                .toArray();
    }

    private static void play(Crowd crowd, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            crowd.tick(1f / 60);
        }
    }
}
