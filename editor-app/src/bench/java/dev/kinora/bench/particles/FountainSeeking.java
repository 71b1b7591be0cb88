package dev.kinora.bench.particles;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.CpuClock;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import java.io.IOException;
import java.util.Locale;
import java.util.Random;

/** Jumps to random frames of a minute that has been played once. The cost is the mean in milliseconds, by the wall clock. */
final class FountainSeeking implements BenchmarkWork {
    private static final int JUMPS = 300;

    private final AnimationFrames frames;
    private final Random random = new Random(1);
    private final double first;

    FountainSeeking() throws IOException, UnreadableFileException {
        Document document = DocumentReader.read(FountainScene.document());
        frames = new FrameCache(FountainScene.assets())
                .framesOf(document, document.animations().get(0));
        long start = System.nanoTime();
        frames.pose(FountainScene.LAST_FRAME);
        first = (System.nanoTime() - start) / 1e6;
        measure();
    }

    @Override
    public double measure() {
        long start = System.nanoTime();
        random.ints(JUMPS, 0, FountainScene.LAST_FRAME + 1).forEach(frames::pose);
        return (System.nanoTime() - start) / 1e6 / JUMPS;
    }

    @Override
    public double[] sampleValues() {
        Pose pose = frames.pose(FountainScene.SAMPLED_FRAME);
        return FountainScene.samples(id -> pose.particles(pose.nodes().indexOf(id)));
    }

    @Override
    public String remarks() {
        long start = CpuClock.nanos();
        measure();
        return String.format(Locale.ROOT, "cpu=%.2f first=%.0f", (CpuClock.nanos() - start) / 1e6 / JUMPS, first);
    }
}
