package dev.kinora.bench;

import dev.kinora.bench.editor.EditorFigures;
import dev.kinora.bench.editor.StageFigures;
import dev.kinora.bench.engine.EngineFigures;
import dev.kinora.bench.particles.ParticleFigures;
import dev.kinora.bench.start.StartFigures;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs the figures named by {@code --only=tick-*,memory}, or all of them, and prints a line for each. With
 * {@code --record=true} it also writes them into the {@link SpeedPage}.
 */
public final class Benchmarks {
    private Benchmarks() {}

    static List<Benchmark> figures() {
        return Stream.of(
                        EngineFigures.all(),
                        EditorFigures.all(),
                        StageFigures.all(),
                        ParticleFigures.all(),
                        StartFigures.all())
                .flatMap(List::stream)
                .toList();
    }

    public static void main(String[] args) throws IOException {
        String names = option(args, "--only=").orElse("*");
        PathMatcher wanted = FileSystems.getDefault().getPathMatcher("glob:{" + names + "}");
        List<Benchmark> chosen = figures().stream()
                .filter(figure -> wanted.matches(Path.of(figure.name())))
                .toList();
        if (chosen.isEmpty()) {
            System.err.println("No benchmark is named " + names + ". There are "
                    + figures().stream().map(Benchmark::name).distinct().collect(Collectors.joining(", ")) + ".");
            System.exit(2);
        }
        boolean record = option(args, "--record=").map(Boolean::parseBoolean).orElse(false);
        Map<String, List<Benchmark>> byName = chosen.stream()
                .collect(Collectors.groupingBy(Benchmark::name, LinkedHashMap::new, Collectors.toList()));
        for (List<Benchmark> variants : byName.values()) {
            List<Result> results = new ArrayList<>();
            for (Benchmark variant : variants) {
                results.add(Comparison.run(variant));
            }
            Result result = Result.worstOf(results);
            System.out.println(result.line());
            if (record) {
                SpeedPage.record(result);
            }
        }
    }

    private static Optional<String> option(String[] args, String prefix) {
        return Stream.of(args)
                .filter(arg -> arg.startsWith(prefix))
                .findFirst()
                .map(arg -> arg.substring(prefix.length()));
    }
}
