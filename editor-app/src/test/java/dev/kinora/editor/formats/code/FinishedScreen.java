package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.Traces;
import dev.kinora.editor.cli.Main;
import dev.kinora.internal.document.Document;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A document with text, order, sound and particles, and what its exports must show. */
final class FinishedScreen {
    private static final Path FILE = Toolchain.STAND_INS.resolve("finished.kinora.json");

    private FinishedScreen() {}

    static Document document() {
        return ExportCases.read(FILE).document();
    }

    /** The score on each frame of "win", as the preview has it. */
    static List<String> scores() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(Main.run(
                        out,
                        OutputStream.nullOutputStream(),
                        "trace",
                        FILE.toString(),
                        "--frames",
                        "35",
                        "--also",
                        "text"))
                .isZero();
        List<String> scores = out.toString(StandardCharsets.UTF_8)
                .lines()
                .filter(row -> row.contains(",score,"))
                .map(Traces::cells)
                .map(cells -> GdxTrace.unquoted(cells[cells.length - 1]))
                .toList();
        assertThat(scores).startsWith("$-100%").endsWith("$1,250%");
        return scores;
    }

    /** The table that holds {@code CountText} itself to its arithmetic. */
    static JsonNode counts() throws IOException {
        return new ObjectMapper()
                .readTree(Path.of("../action-core/src/test/resources/count-text-cases.json")
                        .toFile());
    }

    static Map<String, Object> expected() throws IOException {
        return Map.of("scores", scores(), "counts", counts());
    }
}
