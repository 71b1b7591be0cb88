package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.internal.spec.Quad;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A {@code CubicBezier}'s points as CSS writes them. */
final class CssCurve {
    private static final Map<String, Quad> KEYWORDS = Map.of(
            "linear", new Quad(0, 0, 1, 1),
            "ease", new Quad(0.25f, 0.1f, 0.25f, 1),
            "ease-in", new Quad(0.42f, 0, 1, 1),
            "ease-out", new Quad(0, 0, 0.58f, 1),
            "ease-in-out", new Quad(0.42f, 0, 0.58f, 1));

    private CssCurve() {}

    static String format(Quad points) {
        return Stream.of(points.a(), points.b(), points.c(), points.d())
                .map(NumberText::format)
                .collect(Collectors.joining(", ", "cubic-bezier(", ")"));
    }

    /** Reads {@code cubic-bezier(…)}, its four numbers alone, or a keyword. Both x must lie within 0 to 1. */
    static Optional<Quad> parse(String text) {
        String bare = text.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("\\s*;$", "")
                .replaceFirst("^cubic-bezier\\s*\\((.*)\\)$", "$1")
                .strip();
        String[] parts = bare.split("\\s*,\\s*|\\s+", -1);
        double[] numbers = Stream.of(parts)
                .flatMapToDouble(part -> NumberText.parse(part).stream())
                .toArray();
        if (parts.length != 4 || numbers.length != 4) {
            return Optional.ofNullable(KEYWORDS.get(bare));
        }
        return Optional.of(new Quad((float) numbers[0], (float) numbers[1], (float) numbers[2], (float) numbers[3]))
                .filter(points -> Math.min(points.a(), points.c()) >= 0 && Math.max(points.a(), points.c()) <= 1);
    }
}
