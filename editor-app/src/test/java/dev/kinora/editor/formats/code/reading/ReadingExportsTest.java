package dev.kinora.editor.formats.code.reading;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.CodeFormat;
import dev.kinora.editor.formats.code.CodePrinter;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.DocumentWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What surrounds the actions of an export must come back as nodes, or not at all. */
class ReadingExportsTest {
    private static final String OPENING = sequence("{'type': 'ScaleTo', 'duration': 0, 'scale': 0}", move(1));
    private static final String SCREEN = """
            {"id": "the screen", "root": true, "children": [{"id": "row", "children": [
              {"id": "reset", "name": "twin"}, {"id": "nodes", "name": "twin", "children": [
                {"id": "bar", "kind": "progress", "size": [9, 9]}]}]}]}
            """;

    private static Listing print(Document document, SourceLanguage language, boolean withNodes) {
        CodeFormat format = switch (language) {
            case CPP -> CodeFormat.CPP;
            case LUA -> CodeFormat.LUA;
            case JS -> CodeFormat.JS;
        };
        return CodePrinter.print(format.dialect(), document, document.animations(), "case", withNodes, Margins.USUAL);
    }

    private static Document read(String code) {
        Imported read = CodeReader.read(code, SourceLanguage.of(code), "main", Work.unlimited());
        assertThat(read.notes()).isEmpty();
        return read.document();
    }

    @ParameterizedTest
    @EnumSource
    void theRootNodeComesBackWhetherItIsAnimatedOrNot(SourceLanguage language) {
        String fill = track("bar", "{'type': 'ProgressTo', 'duration': 1, 'to': 50}");
        for (String first : new String[] {"the screen", "reset"}) {
            Document original = TestDocuments.of(SCREEN, track(first, OPENING), fill);
            for (boolean withNodes : new boolean[] {false, true}) {
                Document back = read(print(original, language, withNodes).text());

                assertThat(back.nodes().rootNode()).map(NodeSpec::id).contains("the screen");
                assertThat(back.animations()).isEqualTo(original.animations());
                assertThat(ActionExport.of(back).targets())
                        .isEqualTo(ActionExport.of(original).targets());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void moreNodesThanLuaHasVariablesComeBack(SourceLanguage language) {
        Document original = TestDocuments.of(
                IntStream.range(0, 60)
                        .mapToObj(number -> "{'id': 'n" + number + "'}")
                        .collect(Collectors.joining(",")),
                IntStream.range(0, 60)
                        .mapToObj(number -> track("n" + number, OPENING))
                        .toArray(String[]::new));

        assertThat(read(print(original, language, false).text()).animations()).isEqualTo(original.animations());
    }

    @ParameterizedTest
    @EnumSource
    void theLinesOfAFunctionCanBePastedAlone(SourceLanguage language) {
        Document original = TestDocuments.of("{'id': 'hero'}", track("hero", OPENING));
        Listing listing = print(original, language, false);
        Listing.Span track = listing.spans().get(listing.spans().size() - 1);

        for (int before : new int[] {0, 2, 7}) {
            String lines = String.join("\n", listing.lines().subList(track.first() - before, track.last() + 1));
            assertThat(read(lines).animations()).as(lines).isEqualTo(original.animations());
        }
    }

    @ParameterizedTest
    @EnumSource
    void textOrderSoundAndEmittersComeBack(SourceLanguage language) throws Exception {
        Document original = DocumentFile.read(
                        Path.of("src/test/resources/dev/kinora/editor/formats/code/effects.kinora.json"))
                .document();

        Document whole = read(print(original, language, true).text());
        Document bare = read(print(original, language, false).text());

        assertThat(whole.animations()).isEqualTo(original.animations());
        assertThat(emittersOf(whole)).hasSize(3).isEqualTo(emittersOf(original));
        assertThat(bare.animations()).isEqualTo(original.animations());
        assertThat(Checker.errors(bare)).isEmpty();
    }

    private static List<NodeSpec> emittersOf(Document document) {
        return document.nodes().all().stream()
                .filter(node -> node.descriptor().emits())
                .toList();
    }

    @ParameterizedTest
    @EnumSource(SourceLanguage.class)
    void springsAndOvershootsComeBack(SourceLanguage language) throws Exception {
        Document document = DocumentFile.read(
                        Path.of("src/test/resources/dev/kinora/editor/formats/code/curves.kinora.json"))
                .document();

        assertThat(read(print(document, language, true).text()).animations()).isEqualTo(document.animations());
    }

    @Test
    void aGamesOwnPlaySoundIsNoAction() {
        Imported read = CodeReader.read(
                "function pop(hero) hero:runAction(cc.Sequence:create(cc.Hide:create(), playSound(BOOM))); cc.setText('a') end",
                SourceLanguage.LUA,
                "main",
                Work.unlimited());

        assertThat(read.document().animations()).hasSize(1);
        assertThat(DocumentWriter.write(read.document())).doesNotContain("PlaySound", "SetText");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.h", "ax.h", "a.lua", "a.js"})
    void exportsOfTheFirstReleaseStillImport(String name) throws Exception {
        Path folder = Path.of("src/test/resources/faults/files/released/old");
        Document original = DocumentFile.read(folder.resolve("a.kinora.json")).document();

        assertThat(read(Files.readString(folder.resolve(name))).animations()).isEqualTo(original.animations());
    }
}
