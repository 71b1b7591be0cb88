package dev.kinora.bench.start;

import dev.kinora.bench.BenchmarkWork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The seconds of one command by the wall clock. Its result is what it prints, or the file after {@code -o}. */
record CommandTiming(Program program, List<String> arguments) implements BenchmarkWork {
    @Override
    public double measure() throws IOException, InterruptedException {
        Files.deleteIfExists(result());
        long start = System.nanoTime();
        program.run(arguments);
        return (System.nanoTime() - start) / 1e9;
    }

    @Override
    public double[] sampleValues() throws IOException, InterruptedException {
        measure();
        return new double[] {Arrays.hashCode(Files.readAllBytes(result()))};
    }

    private Path result() {
        int option = arguments.indexOf("-o");
        return program.home().resolve(option < 0 ? "out.txt" : arguments.get(option + 1));
    }
}
