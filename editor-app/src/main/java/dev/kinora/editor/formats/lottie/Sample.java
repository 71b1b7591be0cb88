package dev.kinora.editor.formats.lottie;

import java.util.Arrays;

/** One value of a property: a number, a pair, a colour or the corners of an outline. It never changes. */
final class Sample {
    private final double[] parts;

    Sample(double... parts) {
        this.parts = parts;
    }

    int size() {
        return parts.length;
    }

    double get(int part) {
        return parts[part];
    }

    double length() {
        double squares = 0;
        for (double part : parts) {
            squares += part * part;
        }
        return Math.sqrt(squares);
    }

    double largestPart() {
        return Arrays.stream(parts).map(Math::abs).max().orElse(0);
    }

    double distanceTo(Sample other) {
        return distanceTo(other, other, 0);
    }

    /** The distance to the value that lies a fraction of the way from one to another. */
    double distanceTo(Sample from, Sample to, double share) {
        double squares = 0;
        for (int i = 0; i < parts.length; i++) {
            double gap = from.parts[i] + (to.parts[i] - from.parts[i]) * share - parts[i];
            squares += gap * gap;
        }
        return Math.sqrt(squares);
    }

    /** The fraction of the way from one value to a different one at which this lies. */
    double progressBetween(Sample from, Sample to) {
        double along = 0;
        double whole = 0;
        for (int i = 0; i < parts.length; i++) {
            double travel = to.parts[i] - from.parts[i];
            along += (parts[i] - from.parts[i]) * travel;
            whole += travel * travel;
        }
        return along / whole;
    }

    /** With as few decimals as leave it well within a tolerance. */
    Sample rounded(double tolerance) {
        double each = tolerance / Math.sqrt(parts.length);
        return new Sample(Arrays.stream(parts).map(part -> round(part, each)).toArray());
    }

    /** Moves a number by at most an eighth of the tolerance, down to the ninth decimal. */
    static double round(double number, double tolerance) {
        double steps = Math.pow(10, Math.max(0, Math.min(9, Math.ceil(Math.log10(4 / tolerance)))));
        return Math.rint(number * steps) / steps;
    }
}
