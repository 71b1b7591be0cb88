package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.font.BitmapFont;
import dev.kinora.editor.assets.font.BitmapFontReader;
import dev.kinora.editor.assets.font.BitmapTypeface;
import dev.kinora.editor.assets.font.FileTypeface;
import dev.kinora.editor.assets.font.TextBlock;
import dev.kinora.editor.assets.font.Typeface;
import dev.kinora.editor.assets.font.VectorFont;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.kinds.LabelKind;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabelsTest {
    @TempDir
    Path folder;

    private Assets assets;

    @BeforeEach
    void writeFont() throws IOException {
        TestArt.writeSheet(folder);
        Files.writeString(folder.resolve("a.fnt"), TestArt.FONT);
        assets = new Assets(folder);
    }

    private static LabelStyle lettering(String fields) {
        NodeSpec label = TestDocuments.of("{'id': 'a', 'kind': 'label', " + fields + "}")
                .nodes()
                .get(0);
        return LabelKind.styleOf(label, label.get(NodeFields.TEXT));
    }

    private List<Typeface.Line> lines(String fields) throws AssetException {
        BitmapFont font = BitmapFontReader.read(folder.resolve("a.fnt"));
        return TextBlock.of(lettering(fields), new BitmapTypeface(font, glyph -> Pixels.CLEAR))
                .lines();
    }

    @Test
    void aBitmapFontKernsOneCharacterEarlyInItsThreeForms() throws IOException {
        Files.write(folder.resolve("binary.fnt"), TestArt.binaryFont());
        Files.writeString(folder.resolve("xml.fnt"), TestArt.xmlFont());
        Files.write(
                folder.resolve("typed.fnt"),
                TestArt.FONT.replace("\n", "\r\n").replace(" x=", "\tx = ").getBytes("GBK"));

        for (String font : List.of("a.fnt", "binary.fnt", "xml.fnt", "typed.fnt")) {
            Picture label = assets.label(new LabelStyle("中A中?", font, 99), 4);

            assertThat(label.size()).as(font).isEqualTo(new Vec2(6, 4));
            assertThat(label.margin()).isEqualTo(new Vec2(-2, -2));
            assertThat(TestArt.letters(label.pixels())).isEqualTo(". . ...ab ...de..c ...f...f");
        }
    }

    @Test
    void aPictureAtTwiceTheSizeCoversWholeUnits() {
        for (int fontSize = 10; fontSize < 20; fontSize++) {
            Picture label = assets.label(new LabelStyle("Kinora", "", fontSize), 2);

            assertThat(label.density()).isEqualTo(2);
            assertThat(label.pixels().width()).isEven();
            assertThat(label.pixels().height()).isEven();
            assertThat(label.margin().x() % 1).isCloseTo(0, within(0f));
            assertThat(label.margin().y() % 1).isCloseTo(0, within(0f));
        }
    }

    @Test
    void aBoxCutsOffTheLinesThatOverflowIt() {
        String label = "'font': 'a.fnt', 'wrap': true, 'size': [7, 5], 'text': 'AA AA AA', 'textColor': '#ff0000'";

        assertThat(TestArt.letters(assets.label(lettering(label), 1).pixels()))
                .isEqualTo(". . ..ab.ab ..de.de . . ..ab.ab");
    }

    @Test
    void theDefaultFontIsTheOneThatExportsAskFor() {
        assertThat(VectorFont.ofSystem("")).isEqualTo(VectorFont.ofSystem("Arial"));
        assumeTrue(Assets.systemFonts().contains("Liberation Sans"));
        assertThat(assets.measure(new LabelStyle("Lantern Bay", "", 40)))
                .isEqualTo(assets.measure(new LabelStyle("Lantern Bay", "Liberation Sans", 40)));
    }

    @Test
    void aFontFileIsSetOnWholePixelsAndItsOutlineMakesLinesTaller() throws AssetException {
        VectorFont file = VectorFont.read(TestArt.FAULTS.resolve("symbol-font/blocks.ttf"));
        Typeface plain = new FileTypeface(file, 17.3f, 0);

        assertThat(plain.width("A")).isPositive().isEqualTo(Math.rint(plain.width("A")));
        assertThat(plain.width("AAAAAAA")).isEqualTo(7 * plain.width("A"));
        assertThat(new FileTypeface(file, 17.3f, 3).lineHeight()).isEqualTo(Math.rint(plain.lineHeight()) + 6);
    }

    @Test
    void theEngineBreaksNoLineAtAHyphen() throws AssetException {
        assertThat(lines("'wrap': true, 'size': [12, 0], 'text': 'A A-AA'"))
                .extracting(Typeface.Line::text)
                .containsExactly("A", "A-AA");
    }

    @Test
    void linesAreAlignedWithEachOther() throws AssetException {
        assertThat(lines("'text': 'AAA\\nA', 'align': 'right'"))
                .containsExactly(new Typeface.Line("AAA", 0, 0), new Typeface.Line("A", 6, 4));
    }

    @Test
    void textWrapsBetweenWordsAndIsAlignedInItsBox() throws AssetException {
        String box = "'wrap': true, 'size': [12, 20], 'align': 'center', 'verticalAlign': 'bottom', ";

        assertThat(lines(box + "'text': 'A A AA'"))
                .containsExactly(new Typeface.Line("A A", 2, 12), new Typeface.Line("AA", 3, 16));
        assertThat(lines(box + "'text': 'AAAAA'"))
                .extracting(Typeface.Line::text)
                .containsExactly("AAAA", "A");
        assertThat(lines(box + "'text': 'A 中中中中中'"))
                .extracting(Typeface.Line::text)
                .containsExactly("A 中中中", "中中");
    }

    @Test
    void aBoxOfNoHeightGrowsWithItsText() {
        assertThat(assets.measure(lettering("'font': 'a.fnt', 'wrap': true, 'size': [7, 0], 'text': 'AA AA AA'")))
                .isEqualTo(new Vec2(7, 12));
    }

    @Test
    void anOutlineLiesRoundGlyphsOfTheirOwnColour() {
        Pixels plain = assets.label(lettering("'text': 'H', 'fontSize': 60"), 1).pixels();
        Pixels outlined = assets.label(
                        lettering(
                                "'text': 'H', 'fontSize': 60, 'textColor': '#00ff00', 'outline': 4, 'outlineColor': '#ff0000'"),
                        1)
                .pixels();

        assertThat(outlined.width()).isEqualTo(plain.width() + 8);
        assertThat(outlined.at(3, outlined.height() / 2)).isEqualTo(0xffff0000);
        assertThat(outlined.at(7, outlined.height() / 2)).isEqualTo(0xff00ff00);
    }

    @Test
    void aSystemFontBorrowsTheCharactersThatItLacks() {
        assumeTrue(VectorFont.ofSystem("SansSerif").font().canDisplay('中')
                && !VectorFont.ofSystem("DejaVu Serif").font().canDisplay('中'));

        assertThat(assets.label(new LabelStyle("中文", "DejaVu Serif", 30), 1)
                        .pixels()
                        .width())
                .isEqualTo(
                        assets.label(new LabelStyle("中文", "", 30), 1).pixels().width());
    }

    @Test
    void aFontThatTheGameWouldShowOtherwiseSaysWhy() throws IOException {
        Files.writeString(folder.resolve("xml.fnt"), TestArt.xmlFont());
        Files.writeString(folder.resolve("pages.fnt"), TestArt.FONT + "page id=1 file=\"sheet.png\"");

        assertThat(assets.fontCaveat("a.fnt", "A 中\n")).isEmpty();
        assertThat(assets.fontCaveat("a.fnt", "ABCB").map(Message::text)).hasValue("a.fnt lacks the characters B C");
        assertThat(assets.fontCaveat("xml.fnt", "A").orElseThrow().text()).contains("XML form");
        assertThat(assets.fontCaveat("pages.fnt", "A").orElseThrow().text()).contains("2 pages");
    }

    @Test
    void aFontThatCannotBeReadSaysWhyAndGivesWayToTheSystems() throws IOException {
        Files.writeString(folder.resolve("cut.fnt"), TestArt.FONT.substring(0, TestArt.FONT.indexOf("xadvance=3")));
        Files.write(folder.resolve("short.fnt"), Arrays.copyOf(TestArt.binaryFont(), 80));
        Files.writeString(folder.resolve("unpaged.fnt"), TestArt.FONT.replace("sheet", "gone"));
        Files.writeString(folder.resolve("text.ttf"), "hello");

        Map.of(
                        "cut.fnt",
                        "line 6: xadvance is missing",
                        "short.fnt",
                        "cut short",
                        "unpaged.fnt",
                        "gone.png: there is no such file",
                        "text.ttf",
                        "not a TrueType",
                        "gone.otf",
                        "no such file")
                .forEach((font, cause) -> {
                    assertThat(assets.fontFault(font).orElseThrow().text()).contains(cause);
                    assertThat(assets.measure(new LabelStyle("A", font, 30)))
                            .isEqualTo(assets.measure(new LabelStyle("A", "", 30)));
                });
    }
}
