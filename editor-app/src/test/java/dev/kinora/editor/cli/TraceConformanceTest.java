package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TraceConformanceTest {
    private static final Set<String> FLOATS = Set.of(
            "x", "y", "rotationX", "rotationY", "scaleX", "scaleY", "skewX", "skewY", "width", "height", "value");
    private static final Pattern UNQUOTED_COMMA = Pattern.compile(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)");

    static List<Conformance.TraceCase> cases() {
        return Conformance.traces();
    }

    static Stream<Conformance.TraceCase> casesAtTheStagesRate() {
        return cases().stream().filter(trace -> trace.ticks().isEmpty());
    }

    @Test
    void everyCaseIsThere() {
        assertThat(cases()).hasSize(485);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void playingMatchesTheEngine(Conformance.TraceCase trace) throws IOException {
        List<Object> call = call(trace, "--frames", trace.frames());
        if (!trace.ticks().isEmpty()) {
            call.addAll(List.of("--dt", String.join(",", trace.ticks())));
        }

        assertMatches(Call.of(call.toArray()).result(), expected(trace));
    }

    @ParameterizedTest
    @MethodSource("casesAtTheStagesRate")
    void seekingInAnyOrderMatchesTheEngine(Conformance.TraceCase trace) throws IOException {
        List<String> frames = IntStream.rangeClosed(0, trace.frames())
                .mapToObj(String::valueOf)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(frames, new Random(trace.name().hashCode()));
        Map<String, List<String>> rows =
                expected(trace).stream().collect(Collectors.groupingBy(row -> row.substring(0, row.indexOf(','))));
        List<String> expected = Stream.concat(Stream.of("frame"), frames.stream())
                .flatMap(frame -> rows.get(frame).stream())
                .toList();

        assertMatches(
                Call.of(call(trace, "--seek", String.join(",", frames)).toArray())
                        .result(),
                expected);
    }

    private static List<Object> call(Conformance.TraceCase trace, String option, Object value) {
        List<Object> call = new ArrayList<>(List.of("trace", trace.document(), option, value));
        if (!trace.animation().isEmpty()) {
            call.addAll(List.of("--animation", trace.animation()));
        }
        return call;
    }

    private static List<String> expected(Conformance.TraceCase trace) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(trace.expected()))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
    }

    private static void assertMatches(String printed, List<String> expected) {
        List<String> actual = printed.lines().toList();
        assertThat(actual).hasSameSizeAs(expected).startsWith(expected.get(0));
        String[] columns = cells(expected.get(0));
        for (int row = 1; row < expected.size(); row++) {
            String[] want = cells(expected.get(row));
            String[] got = cells(actual.get(row));
            assertThat(got).hasSameSizeAs(columns);
            for (int column = 0; column < columns.length; column++) {
                if (!agree(columns[column], got[column], want[column])) {
                    throw new AssertionError("frame %s, node %s: %s is %s, not %s"
                            .formatted(want[0], want[1], columns[column], got[column], want[column]));
                }
            }
        }
    }

    private static String[] cells(String row) {
        return row.indexOf('"') < 0 ? row.split(",", -1) : UNQUOTED_COMMA.split(row, -1);
    }

    private static boolean agree(String column, String actual, String expected) {
        boolean world = column.startsWith("world");
        if (actual.equals(expected) || actual.isEmpty() || expected.isEmpty() || !(world || FLOATS.contains(column))) {
            return actual.equals(expected);
        }
        double wanted = Double.parseDouble(expected);
        return Math.abs(Double.parseDouble(actual) - wanted) <= (world ? 0.01 : 0.001) + 1e-5 * Math.abs(wanted);
    }
}
