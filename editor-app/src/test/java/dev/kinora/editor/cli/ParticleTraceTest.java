package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.Traces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ParticleTraceTest {
    private static final Path FOLDER = Path.of("../action-core/src/test/resources/particles");

    record Recorded(String name, int frames) {
        Path document() {
            return FOLDER.resolve(name + ".kinora.json");
        }

        List<String> rows() throws IOException {
            return Traces.read(FOLDER.resolve(name + ".csv.gz"));
        }
    }

    static List<Recorded> cases() throws IOException {
        List<Recorded> cases = new ArrayList<>();
        for (JsonNode entry :
                new ObjectMapper().readTree(FOLDER.resolve("index.json").toFile())) {
            cases.add(
                    new Recorded(entry.get("name").asText(), entry.get("frames").asInt()));
        }
        assertThat(cases).hasSize(16);
        return cases;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void playingMatchesTheEngine(Recorded recorded) throws IOException {
        Traces.assertMatches(
                Call.of("trace", recorded.document(), "--particles", "--frames", recorded.frames())
                        .result(),
                recorded.rows());
    }

    /** That case was recorded at 30 frames a second. */
    @Test
    void givenTicksReplaceThoseOfTheStage(@TempDir Path folder) throws IOException {
        Recorded recorded = new Recorded("plist-loose", 25);
        Files.createDirectory(folder.resolve("art"));
        for (String art : List.of("art/loose.plist", "art/dot.png")) {
            Files.copy(FOLDER.resolve(art), folder.resolve(art));
        }
        Path faster = Files.writeString(
                folder.resolve("faster.kinora.json"),
                Files.readString(recorded.document()).replaceFirst("\"fps\": *30", "\"fps\": 90"));

        assertThat(faster).content().contains("\"fps\": 90");
        Traces.assertMatches(
                Call.of("trace", faster, "--particles", "--frames", recorded.frames(), "--dt", 1f / 30)
                        .result(),
                recorded.rows());
    }

    @ParameterizedTest
    @MethodSource("cases")
    void seekingInAnyOrderPrintsWhatPlayingDoes(Recorded recorded) {
        List<String> frames = IntStream.rangeClosed(0, recorded.frames())
                .mapToObj(String::valueOf)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(frames, new Random(1));
        List<String> played = Call.of("trace", recorded.document(), "--particles", "--frames", recorded.frames())
                .result()
                .lines()
                .toList();

        String sought = Call.of("trace", recorded.document(), "--particles", "--seek", String.join(",", frames))
                .result();

        assertThat(sought.lines().skip(1).toList())
                .isEqualTo(frames.stream()
                        .flatMap(frame -> played.stream().filter(row -> row.startsWith(frame + ",")))
                        .toList());
    }

    @Test
    void aTraceRunsUntilTheLastParticleHasDied(@TempDir Path folder) throws IOException {
        Path document = withEffect(folder, "10");
        for (List<String> ticks : List.of(List.<String>of(), List.of("--dt", "0.02,0.05"))) {
            List<Object> call = new ArrayList<>(List.of("trace", document));
            call.addAll(ticks);
            int last = lastFrame(Call.of(call.toArray()).result());
            call.add("--particles");

            assertThat(last).isGreaterThan(20);
            assertThat(lastFrame(Call.of(call.toArray()).result())).isEqualTo(last - 1);
        }
    }

    @Test
    void anEffectPastTheLimitIsRefused(@TempDir Path folder) throws IOException {
        Call call = Call.of("trace", withEffect(folder, "99999999999"), "--particles");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("effect-too-large", "99999999999 particles", "limit of 20000");
        assertThat(call.out()).isEmpty();
    }

    private static int lastFrame(String trace) {
        List<String> rows = trace.lines().toList();
        return Integer.parseInt(Traces.cells(rows.get(rows.size() - 1))[0]);
    }

    private static Path withEffect(Path folder, String particles) throws IOException {
        Files.writeString(folder.resolve("fx.plist"), """
                <plist><dict><key>maxParticles</key><integer>%s</integer><key>duration</key><real>0.5</real>
                <key>particleLifespan</key><real>1</real></dict></plist>""".formatted(particles));
        return Files.writeString(folder.resolve("fx.kinora.json"), """
                {"kinora": 1, "nodes": [{"id": "fx", "kind": "particles", "effect": "fx.plist"}]}""");
    }
}
