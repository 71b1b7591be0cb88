package dev.kinora.bench.editor;

import dev.kinora.bench.Benchmark;
import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.Collector;
import dev.kinora.bench.Side;
import java.util.List;
import java.util.function.IntFunction;

/** The editor's figures, each also at ten times its size. */
public final class EditorFigures {
    private static final int NODES = 1_000;
    private static final int ROUNDS = 7;
    private static final String SMALL_HEAP = "-Xmx512m";
    private static final String LARGE_HEAP = "-Xmx5g";

    /** In the units of a node's position. */
    private static final double POSE_TOLERANCE = 0.01;

    /** In levels of 255, on the mean of a tile of the picture. */
    static final double PIXEL_TOLERANCE = 2;

    private EditorFigures() {}

    public static List<Benchmark> all() {
        int far = (int) (Seeking.PERCENTILE * Documents.LAST_FRAME);
        return List.of(
                againstReplay("seek", NODES, Seeking::new, far),
                againstReplay("seek-x10", 10 * NODES, Seeking::new, far),
                againstReplay("edit-seek", NODES, EditSeeking::new, Documents.LAST_FRAME),
                againstReplay("edit-seek-x10", 10 * NODES, EditSeeking::new, Documents.LAST_FRAME),
                paint("paint-1000", NODES),
                paint("paint-10000", 10 * NODES),
                timeline("timeline-10000", 100),
                timeline("timeline-100000", 1_000),
                open("open", 100),
                open("open-x10", 1_000),
                new Benchmark(
                        "import-csb",
                        "ms",
                        ROUNDS,
                        0,
                        List.of(Side.ours(StudioImporting::published), Side.peer(StudioImporting::saved))),
                new Benchmark(
                        "build-30",
                        "s",
                        1,
                        0,
                        List.of(
                                Side.ours(() -> new Building(30, true)),
                                Side.named("peer", () -> new Building(30, false)))));
    }

    /** At ten times the size a replay takes a quarter of a minute, so it runs once, under the collector that suits it best. */
    private static Benchmark againstReplay(String name, int nodes, IntFunction<BenchmarkWork> editor, int frame) {
        boolean large = nodes > NODES;
        Side ours = Side.ours(() -> editor.apply(nodes)).withFlags(large ? LARGE_HEAP : SMALL_HEAP);
        Side peer = Side.peer(() -> new Replaying(nodes, frame));
        return new Benchmark(
                name,
                "ms",
                large ? 1 : 5,
                POSE_TOLERANCE,
                List.of(ours, large ? peer.under(Collector.PARALLEL) : peer));
    }

    private static Benchmark paint(String name, int sprites) {
        return new Benchmark(
                name,
                "ms",
                sprites > NODES ? 3 : ROUNDS,
                PIXEL_TOLERANCE,
                List.of(
                        Side.ours(() -> new StagePainting(sprites)).withFlags(Screen.FLAGS),
                        Side.peer(() -> new BarePainting(sprites)).withFlags(Screen.FLAGS)));
    }

    private static Benchmark timeline(String name, int tracks) {
        int shown = TimelinePainting.SHOWN;
        return new Benchmark(
                name,
                "ms",
                ROUNDS,
                0,
                List.of(
                        Side.ours(() -> new TimelinePainting(Documents.lanes(tracks, 100)))
                                .withFlags(Screen.FLAGS),
                        Side.named("peer", () -> new TimelinePainting(Documents.lanes(shown, shown)))
                                .withFlags(Screen.FLAGS)));
    }

    private static Benchmark open(String name, int tracks) {
        return new Benchmark(
                name,
                "ms",
                ROUNDS,
                0,
                List.of(
                        Side.ours(() -> Opening.byKinora(Documents.lanes(tracks, 100))),
                        Side.peer(() -> Opening.byJackson(Documents.lanes(tracks, 100)))));
    }
}
