package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.CpuClock;
import java.util.Locale;
import java.util.Random;

/** Jumps to random frames of a minute that has been recorded. The cost is the 99th percentile in milliseconds. */
final class Seeking implements BenchmarkWork {
    static final double PERCENTILE = 0.99;

    private static final int JUMPS = 500;

    private final OpenDocument document;
    private final Random random = new Random(1);
    private final double recording;

    Seeking(int nodes) {
        document = new OpenDocument(nodes);
        recording = Timing.WALL.once(() -> document.show(Documents.LAST_FRAME));
        measure();
    }

    @Override
    public double measure() {
        return cost(Timing.WALL);
    }

    private double cost(Timing timing) {
        return timing.percentile(PERCENTILE, JUMPS, () -> document.show(random.nextInt(Documents.LAST_FRAME + 1)));
    }

    @Override
    public double[] sampleValues() {
        return document.samples();
    }

    /** The same percentile of the UI thread's processor time; and the first jump to the end, which records the minute in the background. */
    @Override
    public String remarks() {
        return String.format(Locale.ROOT, "cpu=%.2f first=%.0f", cost(new Timing(CpuClock::nanos)), recording);
    }
}
