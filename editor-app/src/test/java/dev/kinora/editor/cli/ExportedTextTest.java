package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.code.CodeFormat;
import dev.kinora.editor.formats.registry.Formats;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must not get from a document into an export or a trace as it stands. */
class ExportedTextTest {
    @TempDir
    Path folder;

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("a.kinora.json"), text.replace('\'', '"'));
    }

    private Path documentShowing(String image) throws IOException {
        return write("""
                {'kinora': 1, 'stage': {'width': 32, 'height': 32}, 'editor': {'assets': ['IMAGE']},
                 'nodes': [{'id': 'a', 'kind': 'sprite', 'image': 'IMAGE'},
                           {'id': 'b', 'kind': 'label', 'text': 'b', 'font': 'IMAGE.ttf'}],
                 'animations': [{'name': 'go', 'tracks': [{'target': 'a', 'action':
                   {'type': 'Animate', 'delay': 0.02, 'frames': ['IMAGE']}}]}]}""".replace("IMAGE", image));
    }

    static List<Format> formats() {
        return Formats.ALL;
    }

    @ParameterizedTest
    @MethodSource("formats")
    void noExportHoldsAnAbsolutePath(Format format) throws IOException {
        Path art = Files.createDirectory(folder.resolve("art")).resolve("star.png");
        Files.copy(SampleFiles.FOLDER.resolve("art/popup/star.png"), art);
        Path document = documentShowing(art.toString().replace('\\', '/'));
        List<Object> words =
                new ArrayList<>(List.of("export", document, "--to", format.id(), "-o", folder + "/far/out/"));
        if (format.options().contains(CodeFormat.NODES)) {
            words.add("--nodes");
        }

        Call.of(words.toArray()).result();

        File[] files = folder.resolve("far/out").toFile().listFiles();
        assertThat(files).isNotEmpty();
        for (File file : files) {
            String text = Files.readString(file.toPath(), StandardCharsets.ISO_8859_1);
            assertThat(text).doesNotContain(folder.getFileName().toString());
            assertThat(text.contains("\"art/star.png\"")).isEqualTo(format.takesEveryAnimation());
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void artOnADriveOfAnotherSystemKeepsItsNameAndIsALoss() throws IOException {
        Path document = documentShowing("C:\\\\Users\\\\me\\\\a.plist#walk/1.png");

        for (String format : List.of("json", "lua")) {
            Call call = Call.of("export", document, "--to", format);

            assertThat(call.result()).contains("\"a.plist#walk/1.png\"").doesNotContain("Users");
            assertThat(call.err()).contains("warning other-drive");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"'nodes': [{'id': 'meta', 'kind': 'sprite', NOTES}]", "'targets': {'meta': ['meta']}"})
    void notesStayOutOfActionJsonAtEveryLevel(String nodes) throws IOException {
        Path document = write("""
                {'kinora': 1, NOTES, 'stage': {NOTES}, NODES,
                 'animations': [{'name': 'go', NOTES, 'parameters': {'editor': 1}, 'tracks': [{'target': 'meta', NOTES,
                   'action': {'type': 'Sequence', NOTES, 'actions': [
                     {'type': 'DelayTime', 'duration': {'parameter': 'editor'}, NOTES},
                     {'type': 'Animate', 'delay': 1, 'frames': [{'image': 'a.png', NOTES}]}]}}]}]}""".replace("NODES", nodes)
                .replace("NOTES", "'meta': {'by': 'secret'}, 'editor': 'secret', '$schema': '/secret.json'"));

        assertThat(Call.of("export", document, "--to", "json").result())
                .doesNotContain("secret")
                .contains("\"meta\": [\"meta\"]", "\"editor\": 1", "\"parameter\": \"editor\"", "a.png");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "=1+1;'=1+1",
                "+a;'+a",
                "-2+3;'-2+3",
                "@a;'@a",
                "-;'-",
                "=a,b;\"'=a,b\"",
                "-1.5;-1.5",
                "+2e3;+2e3",
                "-5%;-5%",
                "+1,000;\"+1,000\"",
                "a=b;a=b"
            })
    void aTraceMarksAsTextWhatASpreadsheetWouldRun(String name, String cell) throws IOException {
        Path document = write("""
                {'kinora': 1, 'nodes': [{'id': 'NAME', 'kind': 'sprite', 'image': 'NAME', 'position': [-3, 0]}],
                 'animations': [{'name': 'go', 'tracks': [{'target': 'NAME',
                   'action': {'type': 'CallFunc', 'name': 'NAME'}}]}]}""".replace("NAME", name));

        assertThat(Call.of("trace", document).result())
                .contains("\n0," + cell + ",-3,0,", "," + cell + ",,1,0," + cell + ",");
    }
}
