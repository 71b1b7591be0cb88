package dev.kinora.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * A measured figure.
 *
 * @param remarks further {@code key=value} words
 */
record Result(Benchmark figure, double ours, double peer, List<String> remarks) {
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
