package dev.kinora.bench.start;

import dev.kinora.bench.BenchmarkWork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The processor time of one {@code check}, with every process that it starts. Only Linux tells it so. */
record Checking(Program program, Path document) implements BenchmarkWork {
    private static final double MILLIS_A_TICK = 10;

    /** Where the user time of ended children stands after the program's name. Their system time follows. */
    private static final int CHILDREN_FIELD = 13;

    @Override
    public double measure() throws IOException, InterruptedException {
        double before = childrenMillis();
        check();
        return childrenMillis() - before;
    }

    @Override
    public double[] sampleValues() throws IOException, InterruptedException {
        if (!check().endsWith(": ok\n")) {
            throw new IOException(document + " has problems");
        }
        return new double[] {1};
    }

    private String check() throws IOException, InterruptedException {
        return program.run(List.of("check", document.toString()));
    }

    private static double childrenMillis() throws IOException {
        String line = Files.readString(Path.of("/proc/self/stat"));
        String[] fields = line.substring(line.lastIndexOf(')') + 2).split(" ", -1);
        return MILLIS_A_TICK * (Long.parseLong(fields[CHILDREN_FIELD]) + Long.parseLong(fields[CHILDREN_FIELD + 1]));
    }
}
