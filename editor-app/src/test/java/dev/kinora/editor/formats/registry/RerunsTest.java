package dev.kinora.editor.formats.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.ExportRefusal;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.Values;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RerunsTest {
    private static final Assets ASSETS = new Assets(Path.of("art").toAbsolutePath());

    private static Document reading(String editor) throws UnreadableFileException {
        return DocumentReader.read(
                ("{'kinora': 1, 'editor': " + editor + "}").replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aRequestComesBackFromTheSavedFile() throws Exception {
        Document document = TestDocuments.of("{'id': 'a'}");
        Values options = Values.NONE
                .with(FrameSequence.SCALE, 0.3f)
                .with(FrameSequence.LAST, 100)
                .with(FrameSequence.TRANSPARENT, true);
        ExportRequest request = new ExportRequest(
                document, "main", ASSETS, Path.of("web/a \"b\".gif").toAbsolutePath(), options);

        String saved = DocumentWriter.write(Reruns.with(document, Rerun.of(Formats.GIF, request)));

        assertThat(saved).contains("../web/", "\"scale\": 0.3", "\"last\": 100");
        Rerun read = Reruns.of(DocumentReader.read(saved.getBytes(StandardCharsets.UTF_8)))
                .get(0);
        assertThat(read.request(document, ASSETS)).isEqualTo(request);
    }

    @Test
    void addingAndRemovingKeepsWhatElseIsThere() throws Exception {
        Document document = reading("{'theirs': [1], 'exports': [{'to': 'later', 'file': 'x', 'new': true}]}");
        Rerun json = new Rerun("json", "y", null, Map.of());

        Document added = Reruns.with(Reruns.with(document, new Rerun("lua", "y", null, Map.of())), json);

        assertThat(Reruns.of(added)).extracting(Rerun::to).containsExactly("later", "json");
        assertThat(Reruns.without(added, json)).isEqualTo(document);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'to': 'flash', 'file': 'a'}                           | no format "flash"
            {'to': 'gif', 'file': '/a.gif'}                        | not a path from the folder
            {'to': 'gif'}                                          | not a path from the folder
            {'to': 'gif', 'file': 'a', 'animation': 'gone'}        | no animation "gone"
            {'to': 'gif', 'file': 'a', 'options': {'scale': 99}}   | "scale" that takes "99"
            {'to': 'gif', 'file': 'a', 'options': {'loud': true}}  | no option "loud"
            7                                                      | no format
            """)
    void aFaultyEntryNamesItsCause(String entry, String cause) throws Exception {
        Document document = reading("{'exports': [" + entry + "]}");

        assertThatThrownBy(() -> Reruns.of(document).get(0).request(document, ASSETS))
                .isInstanceOf(ExportRefusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aRenameChangesOnlyTheNameInTheExportsOfThatAnimation() throws Exception {
        String exports = "{'exports': [{'to': 'gif', 'file': 'a', 'animation': '%s', 'new': true},"
                + " {'to': 'gif', 'file': 'b', 'animation': 'hide'}, {'to': 'cpp', 'file': 'c'}, 7]}";

        assertThat(Reruns.renamed(reading(exports.replace("%s", "show")), "show", "open"))
                .isEqualTo(reading(exports.replace("%s", "open")));
    }
}
