package dev.kinora.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Measures a figure. Its JVMs all stay alive and take turns, so that a machine that drifts slows them alike. */
final class Comparison {
    private Comparison() {}

    static Result run(Benchmark figure) throws IOException {
        List<Fork> forks = new ArrayList<>();
        try {
            for (Side side : figure.sides()) {
                for (Collector collector : side.collectors()) {
                    forks.add(new Fork(figure, side, collector));
                }
            }
            requireSameWork(figure, forks);
            for (int round = 0; round < figure.rounds(); round++) {
                for (Fork fork : forks) {
                    fork.measure();
                }
            }
            return result(figure, forks);
        } finally {
            forks.forEach(Fork::close);
        }
    }

    private static void requireSameWork(Benchmark figure, List<Fork> forks) throws IOException {
        double[] ours = forks.get(0).sampleValues();
        for (Fork fork : forks.subList(1, forks.size())) {
            double[] theirs = fork.sampleValues();
            if (ours.length == 0 || theirs.length != ours.length) {
                throw new IllegalStateException(fork + " sampled " + theirs.length + " values, ours " + ours.length);
            }
            for (int i = 0; i < ours.length; i++) {
                if (!(Math.abs(ours[i] - theirs[i]) <= figure.tolerance())) {
                    throw new IllegalStateException(
                            fork + " does other work: its value " + i + " is " + theirs[i] + ", ours " + ours[i]);
                }
            }
        }
    }

    private static Result result(Benchmark figure, List<Fork> forks) throws IOException {
        List<Fork> best = figure.sides().stream()
                .map(side -> forks.stream()
                        .filter(fork -> fork.side().equals(side))
                        .min(Comparator.comparingDouble(Fork::medianCost))
                        .orElseThrow())
                .toList();
        Fork ours = best.get(0);
        Fork peer = best.get(1);
        List<String> remarks = new ArrayList<>();
        if (ours.side().collectors().size() > 1) {
            remarks.add("ours-gc=" + ours.collector().label());
            forks.stream()
                    .filter(fork -> fork.side().equals(ours.side()) && fork.collector() != ours.collector())
                    .forEach(fork ->
                            remarks.add("ours-" + fork.collector().label() + "=" + Result.rounded(fork.medianCost())));
        }
        remarks.add("peer-gc=" + peer.collector().label());
        for (Fork other : best.subList(2, best.size())) {
            remarks.add(other.side().name() + "=" + Result.rounded(other.medianCost()));
        }
        remarks.add(ours.remarks());
        remarks.removeIf(String::isEmpty);
        return new Result(figure, ours.medianCost(), peer.medianCost(), remarks);
    }
}
