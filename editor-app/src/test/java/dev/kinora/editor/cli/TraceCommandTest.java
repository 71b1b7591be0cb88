package dev.kinora.editor.cli;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TraceCommandTest {
    @TempDir
    Path folder;

    private Path playing(String action) throws IOException {
        return Files.writeString(
                folder.resolve("a.kinora.json"), TestDocuments.text("{'id': 'a'}", track("a", action)));
    }

    private static String lastFrame(Call call) {
        List<String> rows = call.result().lines().toList();
        return rows.get(rows.size() - 1).split(",", -1)[0];
    }

    @Test
    void runsUntilNothingRunsOrForTenSeconds() throws IOException {
        assertThat(lastFrame(Call.of("trace", playing(move(2))))).isEqualTo("121");
        assertThat(lastFrame(Call.of("trace", playing(forever(move(2)))))).isEqualTo("600");
    }

    @Test
    void givenTicksDecideTheLength() throws IOException {
        assertThat(lastFrame(Call.of("trace", playing(move(2)), "--dt", "0.5"))).isEqualTo("4");
        assertThat(lastFrame(Call.of("trace", playing(forever(move(2))), "--dt", "0,0.5")))
                .isEqualTo("39");
    }

    @Test
    void aDocumentWithoutAnimationsHasOneFrame() throws IOException {
        Path document =
                Files.writeString(folder.resolve("a.kinora.json"), "{\"kinora\": 1, \"nodes\": [{\"id\": \"a\"}]}");

        assertThat(lastFrame(Call.of("trace", document))).isEqualTo("0");
    }

    @Test
    void appendsTextAndZOnRequest() throws IOException {
        Path document = Files.writeString(
                folder.resolve("a.kinora.json"),
                TestDocuments.text(
                        "{'id': 'a', 'kind': 'label'}",
                        track("a", "{'type': 'CountText', 'duration': 1, 'from': 0, 'to': 3000, 'separator': ','}"),
                        track("a", "{'type': 'SetZ', 'z': -4}")));

        List<String> rows = Call.of("trace", document, "--also", "text,z", "--seek", "30")
                .result()
                .lines()
                .toList();
        assertThat(rows.get(0)).endsWith(",shownOpacity,text,z");
        assertThat(rows.get(1)).endsWith(",255,\"1,500\",-4");
    }

    @Test
    void quotesTextAndWritesUtf8() throws IOException {
        Path document = Files.writeString(
                folder.resolve("a.kinora.json"),
                TestDocuments.text("{'id': '英雄,1'}", track("英雄,1", call("say \\'hé\\'\\n"))));

        assertThat(Call.of("trace", document).result()).contains("\n0,\"英雄,1\",0,", ",\"say \"\"hé\"\"\n\",");
    }

    @Test
    void refusesToRunPastTheFrameLimitUnlessToldWhereToStop() throws IOException {
        Path document = playing(delay(1e6));

        Call whole = Call.of("trace", document);

        assertThat(whole.status()).isEqualTo(1);
        assertThat(whole.err()).contains("too-long", "--frames");
        assertThat(whole.out()).isEmpty();
        assertThat(lastFrame(Call.of("trace", document, "--frames", 3))).isEqualTo("3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--frames", "--seek"})
    void aRunawayTickIsAnError(String option) throws IOException {
        Call call =
                Call.of("trace", playing("{'type': 'Repeat', 'times': 50000, 'action': " + call("x") + "}"), option, 5);

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("error runaway: on frame 0, more than 10000 events");
    }

    @Test
    void aFullDiskIsNotTakenForSuccess() throws IOException {
        OutputStream full = new ByteArrayOutputStream() {
            @Override
            public void flush() throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        assertThat(Main.run(full, err, "trace", playing(move(1)).toString())).isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("No space left on device");
    }
}
