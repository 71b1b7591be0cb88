package dev.kinora.bench.engine;

import java.util.stream.DoubleStream;

/** Samples what a crowd shows, to prove that all crowds play the same animation. */
final class CrowdSamples {
    /** Less than one tick's change, and more than whole-number opacities and libGDX's table of sines are off by. */
    static final double TOLERANCE = 0.01;

    /** Every block lasts a whole number of these ticks, so libGDX has no time left over at a block's end to drop. */
    private static final int TICKS_PER_SECOND = 64;

    private static final int TICKS_PER_SAMPLE = 23;

    private CrowdSamples() {}

    /** Covers more than a round of the slowest node. Each value changes by about 1 in a block. */
    static double[] of(Crowd.Factory factory, int blocks) {
        Crowd crowd = factory.create(Crowd.PACES, blocks);
        DoubleStream.Builder values = DoubleStream.builder();
        for (int tick = 1; tick <= 2 * blocks * TICKS_PER_SECOND; tick++) {
            crowd.tick(1f / TICKS_PER_SECOND);
            if (tick % TICKS_PER_SAMPLE == 0) {
                for (int node = 0; node < Crowd.PACES; node++) {
                    Crowd.Look look = crowd.look(node);
                    // Only libGDX wraps angles.
                    double angle = Math.toRadians(look.rotation());
                    values.add(look.x() / 100)
                            .add(look.y() / 50)
                            .add(Math.sin(angle))
                            .add(Math.cos(angle));
                    values.add(look.scale()).add(look.opacity());
                }
            }
        }
        return values.build().toArray();
    }
}
