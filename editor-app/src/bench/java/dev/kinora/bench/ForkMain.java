package dev.kinora.bench;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Scanner;
import java.util.stream.Collectors;

/** The far end of a {@link Fork}: takes a figure's and a side's name, then answers each request with one line. */
final class ForkMain {
    enum Request {
        SAMPLE,
        MEASURE,
        REMARKS
    }

    private ForkMain() {}

    public static void main(String[] args) {
        Side side = Benchmarks.figures().stream()
                .filter(figure -> figure.id().equals(args[0]))
                .flatMap(figure -> figure.sides().stream())
                .filter(candidate -> candidate.name().equals(args[1]))
                .findFirst()
                .orElseThrow();
        PrintStream answers = System.out;
        System.setOut(System.err);
        // Exiting outright, since a workload may have started threads that would keep the JVM alive.
        try {
            serve(side.workload().call(), answers);
            System.exit(0);
        } catch (Exception | Error failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    private static void serve(BenchmarkWork workload, PrintStream answers) throws Exception {
        Scanner requests = new Scanner(System.in, StandardCharsets.UTF_8);
        while (requests.hasNextLine()) {
            answers.println(
                    switch (Request.valueOf(requests.nextLine())) {
                        case SAMPLE ->
                            Arrays.stream(workload.sampleValues())
                                    .mapToObj(Double::toString)
                                    .collect(Collectors.joining(" "));
                        case MEASURE -> Double.toString(workload.measure());
                        case REMARKS -> workload.remarks();
                    });
        }
    }
}
