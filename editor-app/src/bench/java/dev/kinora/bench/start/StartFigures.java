package dev.kinora.bench.start;

import dev.kinora.bench.Benchmark;
import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.Side;
import dev.kinora.editor.ui.files.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** The launcher's starts beside those of version 0.1.0, and its commands beside the bare jar's. */
public final class StartFigures {
    private static final Path SAMPLES = Path.of("samples").toAbsolutePath();

    /** The peer's time varies by a quarter, with how much Java happens to compile. */
    private static final int START_ROUNDS = 21;

    private StartFigures() {}

    public static List<Benchmark> all() {
        List<Benchmark> all = new ArrayList<>();
        for (String sample : Samples.NAMES) {
            all.add(check("start-" + sample, sample, () -> SAMPLES));
            all.add(check("start-" + sample + "-old", sample, ReleasedJar::samples));
        }
        all.add(pair(
                "start-window",
                "s",
                START_ROUNDS,
                () -> new WindowOpening(Program.launcher()),
                () -> new WindowOpening(Program.jar(ReleasedJar.path()))));
        all.add(command("command-version", 5, "--version"));
        all.add(command("command-check", 5, "check SAMPLE"));
        all.add(command("command-trace", 5, "trace SAMPLE"));
        all.add(command("command-json", 5, "export SAMPLE --to json"));
        all.add(command("command-cpp", 5, "export SAMPLE --to cpp"));
        all.add(command("command-png", 5, "render SAMPLE --frame 60 -o coins.png"));
        all.add(command("command-gif", 3, "render SAMPLE --last 180 -o coins.gif"));
        return all;
    }

    /** The peer always checks its own sample, since today's use what it does not know. */
    private static Benchmark check(String name, String sample, Callable<Path> folder) {
        String file = sample + ".kinora.json";
        return pair(
                name,
                "ms",
                START_ROUNDS,
                () -> new Checking(Program.launcher(), folder.call().resolve(file)),
                () -> new Checking(
                        Program.jar(ReleasedJar.path()), ReleasedJar.samples().resolve(file)));
    }

    private static Benchmark command(String name, int rounds, String line) {
        String sample = SAMPLES.resolve("coins.kinora.json").toString();
        List<String> arguments = Stream.of(line.split(" ", -1))
                .map(word -> word.equals("SAMPLE") ? sample : word)
                .toList();
        return pair(
                name,
                "s",
                rounds,
                () -> new CommandTiming(Program.launcher(), arguments),
                () -> new CommandTiming(Program.bareJar(), arguments));
    }

    private static Benchmark pair(
            String name, String unit, int rounds, Callable<BenchmarkWork> ours, Callable<BenchmarkWork> peer) {
        return new Benchmark(name, unit, rounds, 0, List.of(Side.ours(ours), Side.named("peer", peer)));
    }
}
