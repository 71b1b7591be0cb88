package dev.kinora.bench;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** A JVM that runs one side of a figure under one collector, and works only when asked to. */
final class Fork implements AutoCloseable {
    private final Benchmark figure;
    private final Side side;
    private final Collector collector;
    private final Process process;
    private final List<Double> costs = new ArrayList<>();

    Fork(Benchmark figure, Side side, Collector collector) throws IOException {
        this.figure = figure;
        this.side = side;
        this.collector = collector;
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add(collector.flag());
        command.addAll(side.flags());
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(ForkMain.class.getName(), figure.id(), side.name()));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    Side side() {
        return side;
    }

    Collector collector() {
        return collector;
    }

    double[] sampleValues() throws IOException {
        return new Scanner(ask(ForkMain.Request.SAMPLE))
                .tokens()
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    void measure() throws IOException {
        costs.add(Double.parseDouble(ask(ForkMain.Request.MEASURE)));
    }

    String remarks() throws IOException {
        return ask(ForkMain.Request.REMARKS);
    }

    double medianCost() {
        return costs.stream().sorted().toList().get(costs.size() / 2);
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    @Override
    public String toString() {
        return figure.id() + ": " + side.name() + " under " + collector;
    }

    private String ask(ForkMain.Request request) throws IOException {
        BufferedWriter requests = process.outputWriter(StandardCharsets.UTF_8);
        requests.write(request + "\n");
        requests.flush();
        String answer = process.inputReader(StandardCharsets.UTF_8).readLine();
        if (answer == null) {
            throw new IOException(this + " ended without an answer");
        }
        return answer;
    }
}
