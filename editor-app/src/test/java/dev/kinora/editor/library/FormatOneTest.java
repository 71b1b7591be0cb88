package dev.kinora.editor.library;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.ActionFile;
import dev.kinora.editor.Traces;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.cli.Main;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Files of format 1, which every later version must open whole and play alike. They are frozen: when this fails, mend the
 * code. Their pictures are blanks of the real sizes.
 */
class FormatOneTest {
    private static final Path FOLDER = Path.of("src/test/resources/format-1");

    static List<String> names() {
        return List.of("coins", "everything", "harbour", "popup", "trail");
    }

    static Stream<String> files() {
        return names().stream().flatMap(name -> Stream.of(name + ".kinora.json", name + ".actions.json"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void opensWholeAndSavesWithoutLoss(String name) throws BadFileException, IOException {
        DocumentFile file = DocumentFile.read(FOLDER.resolve(name));
        assertThat(file.problems(new Assets(FOLDER)))
                .noneMatch(Message::isError)
                .extracting(Message::code)
                .doesNotContain(Rule.UNKNOWN_FIELD.code(), Rule.MISSING_PICTURE.code());
        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(DocumentWriter.write(file.document()))).isEqualTo(json.readTree(file.text()));
    }

    @ParameterizedTest
    @MethodSource("names")
    void theDocumentAndItsExportPlayTheRecordedTraces(String name) throws BadFileException, IOException {
        Path path = FOLDER.resolve(name + ".kinora.json");
        Document document = DocumentFile.read(path).document();
        ActionFile export = ActionFile.read(FOLDER.resolve(name + ".actions.json"));
        assertThat(export.getAnimationNames()).isNotEmpty();
        for (String animation : export.getAnimationNames()) {
            List<String> recorded = recorded(name + "." + animation);
            String lastFrame = Traces.cells(recorded.get(recorded.size() - 1))[0];

            ByteArrayOutputStream traced = new ByteArrayOutputStream();
            Main.run(
                    traced,
                    OutputStream.nullOutputStream(),
                    "trace",
                    path.toString(),
                    "--animation",
                    animation,
                    "--frames",
                    lastFrame);
            Traces.assertMatches(traced.toString(StandardCharsets.UTF_8), recorded);

            GameScene scene = new GameScene(document, new Assets(FOLDER));
            scene.play(export, animation);
            StringBuilder played = new StringBuilder(recorded.get(0)).append('\n');
            for (int frame = 0; frame <= Integer.parseInt(lastFrame); frame++) {
                played.append(scene.tick(frame, document.stage().tick()));
            }
            Traces.assertMatches(played.toString(), recorded);
        }
    }

    private static List<String> recorded(String name) throws IOException {
        return Traces.read(FOLDER.resolve("traces").resolve(name + ".csv.gz"));
    }
}
