package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.SampleFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LottieCommandTest {
    private static final Path HARBOUR = SampleFiles.FOLDER.resolve("harbour.kinora.json");

    @Test
    void writesToStandardOutputAndReportsWhatSomePlayersLose() throws IOException {
        Call call = Call.of("export", HARBOUR, "--to", "lottie", "--first", 10, "--last", 19, "--transparent");
        JsonNode file = new ObjectMapper().readTree(call.result());

        assertThat(file.get("op").asInt()).isEqualTo(10);
        assertThat(file.findValuesAsText("nm")).doesNotContain("background");
        assertThat(call.err()).containsPattern("harbour.kinora.json:\\d+: warning lottie-add: .*/nodes/");
    }

    @Test
    void writesNothingPastALimit(@TempDir Path folder) {
        Call call = Call.of("export", HARBOUR, "--to", "lottie", "--last", 18_000, "-o", folder.resolve("long.json"));

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("lottie-too-long", "18000");
        assertThat(folder).isEmptyDirectory();
    }
}
