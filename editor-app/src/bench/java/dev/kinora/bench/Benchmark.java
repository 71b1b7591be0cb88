package dev.kinora.bench;

import java.util.List;

/**
 * One comparison, and one printed line. Its ratio is the peer's cost divided by ours.
 *
 * @param variant tells apart the comparisons that share a name, of which the worst counts; empty if there is only one
 * @param unit of the costs, without spaces
 * @param rounds how often each side is measured; the median counts
 * @param tolerance by how much the sides' {@linkplain BenchmarkWork#sampleValues sampled values} may differ
 * @param sides ours, then the peer, then any others
 */
public record Benchmark(String name, String variant, String unit, int rounds, double tolerance, List<Side> sides) {
    public Benchmark(String name, String unit, int rounds, double tolerance, List<Side> sides) {
        this(name, "", unit, rounds, tolerance, sides);
    }

    String id() {
        return variant.isEmpty() ? name : name + "/" + variant;
    }
}
