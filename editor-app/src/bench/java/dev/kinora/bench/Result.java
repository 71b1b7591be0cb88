package dev.kinora.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A measured figure.
 *
 * @param remarks further {@code key=value} words
 */
record Result(Benchmark figure, double ours, double peer, List<String> remarks) {
    /** The variant with the lowest ratio. The ratios of all are added to its remarks. */
    static Result worstOf(List<Result> variants) {
        Result worst = Collections.min(variants, Comparator.comparingDouble(Result::ratio));
        Stream<String> ratios = variants.stream()
                .filter(each -> !each.figure.variant().isEmpty())
                .map(each -> each.figure.variant() + "=" + rounded(each.ratio()));
        return new Result(
                worst.figure,
                worst.ours,
                worst.peer,
                Stream.concat(worst.remarks.stream(), ratios).toList());
    }

    double ratio() {
        return peer / ours;
    }

    String line() {
        return String.format(
                "bench %s ours=%s peer=%s ratio=%s unit=%s %s",
                figure.name(),
                rounded(ours),
                rounded(peer),
                rounded(ratio()),
                figure.unit(),
                String.join(" ", remarks));
    }

    /** Keeps three digits, which is more than repeat from run to run. */
    static String rounded(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
    }
}
