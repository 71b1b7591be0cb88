package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.Imported;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsdBadInputTest extends CsdTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.csd | ''                     | empty-file     | empty
            a.csd | <GameFile><Content>    | broken-xml     | not well-formed
            a.csd | {}                     | broken-xml     | not well-formed
            a.csd | <GameFile/>            | not-studio     | holds no nodes
            a.csd | <plist/>               | not-studio     | starts with <plist>
            a.csd | <CsoundSynthesizer/>   | not-studio     | Csound
            a.ccs | <Solution/>            | not-studio     | cocosstudio folder
            a.csi | <PlistInfoProjectFile/> | not-studio    | sprite sheet
            a.txt | text                   | unknown-source | .csd
            """)
    void anotherKindOfFileIsNamedForWhatItIs(String name, String text, String code, String cause) throws IOException {
        assertRefused(write(name, text), code, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RotationSkewX="1,5"     | decimal point
            RotationSkewX="NaN"     | must be a number
            RotationSkewX="1e40"    | 12 digits
            ZOrder="1.5"            | whole number
            VisibleForFrame="Maybe" | True or False
            """)
    void aValueThatCannotBeReadIsRefusedWithItsLine(String attribute, String cause) throws IOException {
        Path file = write("a.csd", file("", node("SingleNode", "it", attribute, "")));
        assertRefused(file, "bad-value", cause);
        assertThat(refusal(file).place().line()).isEqualTo(5);
    }

    @Test
    void noEntityOrDtdIsEverRead() throws Exception {
        Path broken = write("broken.dtd", "<!this would fail if it were read");
        String scene = file("", "");
        assertThat(imported("<!DOCTYPE GameFile SYSTEM '" + broken.toUri() + "'>" + scene)
                        .notes())
                .isEmpty();
        assertRefused(
                write("a.csd", "<!DOCTYPE GameFile [<!ENTITY x SYSTEM '" + broken.toUri() + "'>]>" + file("", "&x;")),
                "xml-declaration",
                "entity x");
        assertRefused(write("a.csd", "<!DOCTYPE GameFile [<!ENTITY x 'xx'>]>" + scene), "xml-declaration", "entity x");
    }

    @Test
    void aFileThatNestsItselfIsRefusedWithTheWayRound() throws IOException {
        write("b.csd", file("", nest("back", 1, "./a.csd", "")));
        assertRefused(write("a.csd", file("", nest("in", 1, "b.csd", ""))), "nests-itself", "a.csd > b.csd > a.csd");
    }

    @Test
    void aNestedFileThatIsMissingOrBrokenIsOnlyAWarning() throws Exception {
        write("broken.csd", "<GameFile>\n<");
        Imported imported = imported(file("", nest("a", 1, "gone.csd", "") + nest("b", 2, "broken.csd", "")));
        assertThat(notes(imported)).containsExactly("a missing-file", "b unreadable-file");
        assertThat(imported.notes().get(1).text()).contains("broken.csd:2");
        assertThat(imported.document().nodes().size()).isEqualTo(3);
    }

    @Test
    void filesThatNestEachOtherManyTimesAreRefused() throws IOException {
        write("0.csd", file("", ""));
        for (int level = 1; level < 30; level++) {
            write(
                    level + ".csd",
                    file("", nest("a", 1, (level - 1) + ".csd", "").repeat(3)));
        }
        assertRefused(folder.resolve("29.csd"), "too-large", "10,000 nodes");
        write("0.csd", file("", " ".repeat(1 << 20)));
        assertRefused(folder.resolve("5.csd"), "too-large", "Studio files, with nested files");
    }

    @Test
    void aLoopThatWouldUnrollWithoutEndIsRefused() throws IOException {
        write("inner.csd", file(timeline(1, "Position", key(0, ""), key(60, "X='9'")), sprite("it", 1, "")));
        String loop = timeline(1, "ActionValue", key(0, "InnerActionType='LoopAction'"));
        assertRefused(
                write("a.csd", file(loop, nest("a", 1, "inner.csd", "InnerActionSpeed='1e9'"))), "too-large", "keys");
        assertRefused(
                write("a.csd", file(loop, nest("a", 1, "inner.csd", "InnerActionSpeed='1e5'"))), "too-large", "blocks");
    }

    @Test
    void theDeepestTreeThatIsTakenCanBeSavedAndRead() throws Exception {
        String open = "<AbstractNodeData><Children>";
        String close = "</Children></AbstractNodeData>";
        Document deepest =
                imported(file("", open.repeat(99) + close.repeat(99))).document();
        assertThat(DocumentReader.read(DocumentWriter.write(deepest).getBytes(StandardCharsets.UTF_8)))
                .isEqualTo(deepest);
        for (int depth : List.of(100, 50_000)) {
            assertRefused(
                    write("a.csd", file("", open.repeat(depth) + close.repeat(depth))), "too-large", "100 levels");
        }
    }

    @Test
    void sizeAndLengthHaveLimits() throws IOException {
        Path huge = write("huge.csd", "");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(17 << 20);
        }
        assertRefused(huge, "too-large", "bytes");
        String attributes = "<GameFile>" + "<a b='' c='' d=''/>".repeat(250_001) + "</GameFile>";
        assertRefused(write("a.csd", attributes), "too-large", "750,000 XML attributes");
        assertRefused(write("a.csd", file("Duration='100001'", "", "", "")), "too-long", "100000 frames");
        assertRefused(write("a.csd", file("Duration='60' Speed='0.0001'", "", "", "")), "too-long", "3600 s");
    }
}
