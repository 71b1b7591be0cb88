package dev.kinora.internal.check;

import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.PlayTimes;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One property of one node, with the blocks of an animation that write it. */
final class PropertyWriters {
    /** The most passes that are followed for one property. Later ones are taken to bring nothing new. */
    private static final int MOST_PASSES = 600;

    final String node;
    final Property property;
    final List<ResolvedAction> writers;

    private final EarlyEnds endings;
    private final int mostPasses;
    private @Nullable List<PlayInterval> spans;
    private double knownUntil = Double.POSITIVE_INFINITY;

    /** {@code affordable} is how many passes of each writer the whole check has time for. */
    PropertyWriters(NodeProperty key, List<ResolvedAction> writers, EarlyEnds endings, int affordable) {
        this.node = key.node();
        this.property = key.property();
        this.writers = writers;
        this.endings = endings;
        this.mostPasses = Math.max(2, Math.min(affordable, MOST_PASSES / writers.size()));
    }

    /** Whether two writers could play at once. */
    boolean hasSeveralLanes() {
        return writers.stream().anyMatch(writer -> !writer.lane.equals(writers.get(0).lane));
    }

    /** Each pass of each writer in the order of time, cut short where it is stopped. */
    List<PlayInterval> spans() {
        if (spans == null) {
            spans = listSpans();
        }
        return spans;
    }

    /** The time after which {@link #spans()} lacks passes. */
    double knownUntil() {
        spans();
        return knownUntil;
    }

    private List<PlayInterval> listSpans() {
        double horizon = horizon();
        List<PlayInterval> all = new ArrayList<>();
        for (ResolvedAction writer : writers) {
            double end = endings.timeOf(writer);
            PlayTimes times = PlayTimes.of(writer, horizon, mostPasses);
            double last = 0;
            for (PlayInterval span : times.spans()) {
                last = Math.max(last, span.end());
                if (span.takesTime()
                        ? PlayInterval.before(span.start(), end)
                        : !PlayInterval.before(end, span.start())) {
                    all.add(
                            PlayInterval.before(end, span.end())
                                    ? new PlayInterval(writer, span.start(), end, true)
                                    : span);
                }
            }
            if (!times.whole() && last < end) {
                knownUntil = Math.min(knownUntil, last);
            }
        }
        all.sort(PlayInterval.ORDER);
        return all;
    }

    /** How far endless loops are worth following: past the start of everything else, and on while a tint adds up. */
    private double horizon() {
        if (writers.stream().anyMatch(writer -> writer.is(Catalog.TINT_BY))) {
            return Double.MAX_VALUE;
        }
        return writers.stream()
                .mapToDouble(PlayTimes::firstStart)
                .filter(Double::isFinite)
                .reduce(0, Math::max);
    }
}
