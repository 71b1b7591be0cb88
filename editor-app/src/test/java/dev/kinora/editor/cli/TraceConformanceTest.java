package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.Traces;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TraceConformanceTest {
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

        Traces.assertMatches(Call.of(call.toArray()).result(), Traces.expected(trace));
    }

    @ParameterizedTest
    @MethodSource("casesAtTheStagesRate")
    void seekingInAnyOrderMatchesTheEngine(Conformance.TraceCase trace) throws IOException {
        List<String> frames = IntStream.rangeClosed(0, trace.frames())
                .mapToObj(String::valueOf)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(frames, new Random(trace.name().hashCode()));
        Map<String, List<String>> rows = Traces.expected(trace).stream()
                .collect(Collectors.groupingBy(row -> row.substring(0, row.indexOf(','))));
        List<String> expected = Stream.concat(Stream.of("frame"), frames.stream())
                .flatMap(frame -> rows.get(frame).stream())
                .toList();

        Traces.assertMatches(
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
}
