package dev.kinora.bench.editor;

import dev.kinora.bench.Workload;
import java.util.Random;

/** Jumps to random frames of a minute that has been recorded. The cost is the 99th percentile in milliseconds. */
final class Seeking implements Workload {
    static final double PERCENTILE = 0.99;

    private static final int JUMPS = 500;

    private final Session session;
    private final Random random = new Random(1);
    private final double recording;

    Seeking(int nodes) {
        session = new Session(nodes);
        recording = Session.median(1, () -> session.show(Documents.LAST_FRAME));
        measure();
    }

    @Override
    public double measure() {
        return Session.time(JUMPS, () -> session.show(random.nextInt(Documents.LAST_FRAME + 1)))[
                (int) (PERCENTILE * JUMPS)];
    }

    @Override
    public double[] sampleValues() {
        return session.samples();
    }

    /** The first jump to the end, which records the minute in the background. */
    @Override
    public String remarks() {
        return "first=" + Math.round(recording);
    }
}
