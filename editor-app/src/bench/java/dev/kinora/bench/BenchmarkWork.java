package dev.kinora.bench;

/** What one {@link Side} does, in a JVM of its own. Setting up and warming up belong in the constructor. */
public interface BenchmarkWork {
    /** Does one round of work, best a few tenths of a second, and returns its cost in the figure's unit. */
    double measure() throws Exception;

    /** Returns values that show the work being done. All sides of a figure must agree on them. */
    double[] sampleValues() throws Exception;

    /** Returns {@code key=value} words for the end of the figure's line. It is asked after the last round. */
    default String remarks() {
        return "";
    }
}
