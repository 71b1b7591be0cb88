package dev.kinora.bench;

import java.util.List;
import java.util.concurrent.Callable;

/**
 * One contestant of a {@link Benchmark}.
 *
 * @param name the key of its cost in the printed line
 * @param workload called only in the side's own JVMs
 * @param collectors one JVM runs for each, and the fastest counts
 * @param flags further arguments for those JVMs
 */
public record Side(String name, Callable<BenchmarkWork> workload, List<Collector> collectors, List<String> flags) {
    /** Kinora, under the JVM's default collector. */
    public static Side ours(Callable<BenchmarkWork> workload) {
        return named("ours", workload);
    }

    /** What Kinora is compared with, under the best of all collectors. */
    public static Side peer(Callable<BenchmarkWork> workload) {
        return named("peer", workload).under(Collector.values());
    }

    /** A further side, which is printed but has no part in the ratio. */
    public static Side named(String name, Callable<BenchmarkWork> workload) {
        return new Side(name, workload, List.of(Collector.G1), List.of());
    }

    public Side under(Collector... choice) {
        return new Side(name, workload, List.of(choice), flags);
    }

    public Side withFlags(String... jvmFlags) {
        return new Side(name, workload, collectors, List.of(jvmFlags));
    }
}
