package dev.kinora.bench.editor;

import dev.kinora.bench.Benchmark;
import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.Side;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** The stage in a window, beside repainting all of its scene on a bare canvas. */
public final class StageFigures {
    private static final int ROUNDS = 3;
    private static final int DRAGGED_AMONG = 200;

    private StageFigures() {}

    public static List<Benchmark> all() {
        Stream<Benchmark> playing = samples().stream()
                .map(name -> figure(
                        "play-samples",
                        name,
                        () -> new SamplePlaying(StageScene.sample(name)),
                        () -> BareRepainting.playing(StageScene.sample(name))));
        Benchmark dragging = figure(
                "drag-200",
                "",
                () -> new NodeDragging(StageScene.crowd(DRAGGED_AMONG)),
                () -> BareRepainting.dragging(StageScene.crowd(DRAGGED_AMONG)));
        return Stream.concat(playing, Stream.of(dragging)).toList();
    }

    private static List<String> samples() {
        try (Stream<Path> files = Files.list(StageScene.SAMPLES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(StageScene.EXTENSION))
                    .map(name -> name.replace(StageScene.EXTENSION, ""))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Benchmark figure(
            String name, String variant, Callable<BenchmarkWork> ours, Callable<BenchmarkWork> peer) {
        return new Benchmark(
                name,
                variant,
                "ms",
                ROUNDS,
                EditorFigures.PIXEL_TOLERANCE,
                List.of(
                        Side.ours(ours).withFlags(Screen.WINDOW_FLAGS),
                        Side.named("peer", peer).withFlags(Screen.WINDOW_FLAGS)));
    }
}
