package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.library.AssetLibrary;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fault has its true cause and its own way out. */
class ArtCausesTest extends SheetTestBase {

    private void assertFault(String path, String cause, String wayOut) {
        assertThat(assets.faults().reason(path).orElseThrow()).contains(cause);
        assertThat(assets.wayOut(path).orElseThrow().text()).contains(wayOut);
        assertThat(assets.faults().isMissing(path))
                .isEqualTo(assets.wayOut(path).orElseThrow().text().contains("Relink"));
    }

    private void needsCaseToMatter() {
        assumeFalse(Files.exists(folder.resolve("SHEET.png")));
    }

    @Test
    void relinkIsOnlyForAFileThatIsMissing() throws IOException {
        write("a.plist", TestArt.PLIST);
        write("cut.plist", TestArt.PLIST.substring(0, 99));
        write("bare.plist", TestArt.PLIST.replace("sheet", "gone"));
        write("bare.fnt", TestArt.FONT.replace("sheet", "gone"));
        write("text.png", "hello");
        write("text.ttf", "hello");

        for (String gone : List.of("gone.png", "no/a.png", "gone.plist#a", "gone.json", "gone.fnt", "gone.ttf")) {
            assertFault(gone, "no such file", "Relink");
        }
        assertFault("a.plist#none", "no frame named none", "Correct the name");
        assertFault("cut.plist#plain", "cut short", "Export the file again");
        assertFault("bare.plist#plain", "gone.png: there is no such file", "Put that picture back");
        assertFault("bare.fnt", "gone.png: there is no such file", "Put that picture back");
        assertFault("text.png", "not a PNG or JPEG", "Export it as a PNG");
        assertFault("text.ttf", "not a TrueType", "Export the file again");
        assertThat(assets.wayOut("bare.plist").orElseThrow().text()).contains("Put that picture back");
    }

    static Stream<Arguments> lists() {
        return Stream.of(
                Arguments.of("a.plist#plain", TestArt.PLIST.replace("turned", "尾巴"), 9),
                Arguments.of("a.json#plain", TestArt.JSON_HASH.replace("dot", "尾巴"), 5),
                Arguments.of("a.atlas#plain", TestArt.NEW_GDX.replace("turned", "尾巴"), 6),
                Arguments.of("a.fnt", TestArt.FONT.replace("sheet", "尾巴"), 3));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("lists")
    void textThatIsNotUtf8GivesItsLine(String path, String text, int line) throws IOException {
        Files.writeString(folder.resolve(AssetPath.of(path).file()), text, Charset.forName("GBK"));

        assertFault(path, "line " + line + ": the text is not UTF-8", "Save the file as UTF-8");
    }

    @Test
    void theCheckerGivesTheCauseAndTheWayOut() throws Exception {
        Path home = TestArt.FAULTS.resolve("plist-not-utf8");

        Message problem = Checker.check(
                        DocumentReader.read(Files.readAllBytes(home.resolve("input.kinora.json"))), new Assets(home))
                .get(0);

        assertThat(problem.text(Locale.ROOT)).endsWith("wolf.plist, line 4: the text is not UTF-8");
        assertThat(problem.advice(Locale.ROOT)).isEqualTo("Save the file as UTF-8.");
    }

    @Test
    void aPngThatXcodeRewroteIsNamed() throws IOException {
        byte[] png = Files.readAllBytes(folder.resolve("sheet.png"));
        ByteBuffer rewritten =
                ByteBuffer.allocate(png.length + 16).put(png, 0, 8).putInt(4);
        rewritten
                .put("CgBI".getBytes(StandardCharsets.US_ASCII))
                .putInt(0x50002006)
                .putInt(0x2cb87766);
        Files.write(
                folder.resolve("sheet.png"),
                rewritten.put(png, 8, png.length - 8).array());
        write("a.plist", TestArt.PLIST);

        assertFault("sheet.png", "rewritten by Xcode", "Use the original");
        assertFault("a.plist#plain", "sheet.png was rewritten by Xcode", "Use the original");
    }

    @ParameterizedTest
    @CsvSource({
        "Art/ui/SHEET.PNG, Art/ui/sheet.png, Art/ui/sheet.png",
        "art/UI/sheet.png, Art/ui/sheet.png, Art/ui/sheet.png",
        "art/ui/a.fnt, Art/ui/a.fnt, Art/ui/a.fnt",
        "ART/ui/A.plist#Plain, Art/ui/a.plist, Art/ui/a.plist#plain",
        "Art/ui/a.plist#Plain, plain, Art/ui/a.plist#plain",
        "Art/ui/a.plist#OTHER, other, Art/ui/a.plist#other"
    })
    void aPathThatDiffersOnlyInCaseGivesTheRealSpelling(String written, String named, String real) throws IOException {
        needsCaseToMatter();
        TestArt.writeSheet(folder.resolve("Art/ui"));
        Files.createDirectory(folder.resolve("art"));
        write("Art/ui/a.plist", TestArt.PLIST);
        write("Art/ui/a.fnt", TestArt.FONT);

        assertFault(written, "differs only in case", "Use the real spelling");
        assertThat(assets.faults().reason(written).orElseThrow()).endsWith(", " + named);
        assertThat(assets.faults().realSpelling(written)).hasValue(real);
        assertThat(assets.faults().realSpelling(real)).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("lists")
    void soDoesASheetThatAListNames(String path) throws IOException {
        needsCaseToMatter();
        TestArt.writePicture(folder.resolve("a.png"), "xyz xyz");
        write("a.plist", TestArt.PLIST.replace("sheet", "Sheet"));
        write("a.json", TestArt.JSON_HASH.replace("sheet", "Sheet"));
        write("a.atlas", TestArt.NEW_GDX.replace("sheet", "Sheet"));
        write("a.fnt", TestArt.FONT.replace("sheet", "Sheet"));

        assertFault(path, "Sheet.png: the path differs only in case from the real one, sheet.png", "Rename");
    }

    @Test
    void soDoesAnAddedFolder() throws IOException {
        needsCaseToMatter();
        TestArt.writeSheet(folder.resolve("Art"));

        assertThat(AssetLibrary.refusal(assets, "art").orElseThrow()).endsWith("only in case from the real one, Art");
    }
}
