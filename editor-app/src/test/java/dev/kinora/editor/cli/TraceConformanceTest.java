package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.Traces;
import dev.kinora.engine.EngineProfile;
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
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TraceConformanceTest {
    /** All that were recorded, and for cocos2d-x 4 those in which it differs from 3.17. */
    static Stream<Arguments> cases() {
        EngineProfile four = EngineProfile.COCOS2D_X_4;
        return Stream.concat(
                Conformance.tracesOfBothEngines(),
                Conformance.traces(four).stream()
                        .filter(trace -> !trace.expected(four).equals(trace.expected()))
                        .map(trace -> Arguments.of(trace, four)));
    }

    static Stream<Arguments> casesAtTheStagesRate() {
        return Conformance.tracesOfBothEngines()
                .filter(pair -> ((Conformance.TraceCase) pair.get()[0]).ticks().isEmpty());
    }

    @Test
    void everyCaseIsThere() {
        assertThat(Conformance.traces()).hasSize(485);
        assertThat(Conformance.traces(EngineProfile.AXMOL)).hasSize(484);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void playingMatchesTheEngine(Conformance.TraceCase trace, EngineProfile engine) throws IOException {
        List<Object> call = call(trace, engine, "--frames", trace.frames());
        if (!trace.ticks().isEmpty()) {
            call.addAll(List.of("--dt", String.join(",", trace.ticks())));
        }

        Traces.assertMatches(Call.of(call.toArray()).result(), Traces.read(trace.expected(engine)));
    }

    @ParameterizedTest
    @MethodSource("casesAtTheStagesRate")
    void seekingInAnyOrderMatchesTheEngine(Conformance.TraceCase trace, EngineProfile engine) throws IOException {
        List<String> frames = IntStream.rangeClosed(0, trace.frames())
                .mapToObj(String::valueOf)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(frames, new Random(trace.name().hashCode()));
        Map<String, List<String>> rows = Traces.read(trace.expected(engine)).stream()
                .collect(Collectors.groupingBy(row -> row.substring(0, row.indexOf(','))));
        List<String> expected = Stream.concat(Stream.of("frame"), frames.stream())
                .flatMap(frame -> rows.get(frame).stream())
                .toList();

        Traces.assertMatches(
                Call.of(call(trace, engine, "--seek", String.join(",", frames)).toArray())
                        .result(),
                expected);
    }

    private static List<Object> call(Conformance.TraceCase trace, EngineProfile engine, String option, Object value) {
        List<Object> call = new ArrayList<>(List.of("trace", trace.document(), option, value));
        if (engine != EngineProfile.DEFAULT) {
            call.addAll(List.of("--engine", engine.fileName()));
        }
        if (!trace.animation().isEmpty()) {
            call.addAll(List.of("--animation", trace.animation()));
        }
        return call;
    }
}
