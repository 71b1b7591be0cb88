package dev.kinora.editor.cli;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadInputTest {
    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("a.kinora.json"), text);
    }

    private void assertEveryCommandRefuses(Path file, String start, String cause) {
        Path out = folder.resolve("out.png");
        for (Call call : List.of(
                Call.of("check", file),
                Call.of("trace", file),
                Call.of("render", file, "-o", out),
                Call.of("export", file, "--to", "json", "-o", out))) {
            assertThat(call.status()).isEqualTo(1);
            assertThat(call.err()).startsWith(file + start).contains(cause).doesNotContain("Exception");
        }
        assertThat(out).doesNotExist();
    }

    @Test
    void aMissingFile() {
        assertEveryCommandRefuses(folder.resolve("gone.kinora.json"), ": error cannot-read: ", "no such file");
    }

    @Test
    void aFolder() {
        assertEveryCommandRefuses(folder, ": error cannot-read: ", "a folder");
    }

    @Test
    void brokenJson() throws IOException {
        assertEveryCommandRefuses(file("{\n\"kinora\": 1,\n\"nodes\": ["), ":3: error broken-json: ", "ends too soon");
    }

    @Test
    void aNewerFormat() throws IOException {
        assertEveryCommandRefuses(file("{\n\"kinora\": 7}"), ":2: error newer-format: ", "format 7");
    }

    @Test
    void aMissingTarget() throws IOException {
        assertEveryCommandRefuses(
                file(TestDocuments.text("{'id': 'a'}", track("a", move(1)), track("ghost", move(1)))),
                ":5: error missing-target: ",
                "(/animations/0/tracks/1/target)");
    }

    @Test
    void checkGoesOnAfterABadFileAndListsProblemsAsJson() throws IOException {
        Path faulty = file(TestDocuments.text("{'id': 'a'}", track("ghost", move(1))));

        Call call = Call.of(
                "check",
                "--json",
                folder.resolve("gone"),
                faulty,
                Conformance.FOLDER.resolve("actions-move-by.kinora.json"));

        JsonNode problems = new ObjectMapper().readTree(call.out());
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).isEmpty();
        assertThat(problems.findValuesAsText("code")).containsExactly("cannot-read", "missing-target");
        assertThat(problems.get(1).get("file").asText()).isEqualTo(faulty.toString());
        assertThat(problems.get(1).get("line").asInt()).isEqualTo(4);
        assertThat(problems.get(1).get("message").asText()).contains("ghost");
    }
}
