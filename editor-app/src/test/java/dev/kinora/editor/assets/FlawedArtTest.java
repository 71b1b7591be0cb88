package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.assets.atlas.Atlas;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One bad tag, frame or glyph costs only itself. */
class FlawedArtTest extends SheetTestBase {

    private static Pixels label(Assets in, String text, String font) {
        assertThat(in.fontFault(font)).isEmpty();
        return in.label(new LabelStyle(text, font, 30), 1).pixels();
    }

    private static List<Message> problemsOf(String fault) throws Exception {
        Path home = TestArt.FAULTS.resolve(fault);
        return Checker.check(
                DocumentReader.read(Files.readAllBytes(home.resolve("input.kinora.json"))), new Assets(home));
    }

    static Stream<Arguments> badFrames() {
        String gdx = TestArt.NEW_GDX;
        String json = TestArt.JSON_HASH;
        String plist = TestArt.PLIST;
        return Stream.of(
                Arguments.of(
                        "a.atlas#turned",
                        gdx.substring(0, gdx.indexOf("offsets")),
                        "line 6, region turned: it has no bounds"),
                Arguments.of("a.atlas#turned", gdx.replace("90", "45"), "rotate must be"),
                Arguments.of("a.atlas#turned", gdx + "index: x", "index holds something that is not a number"),
                Arguments.of("a.atlas#turned", gdx + "bounds: 0,0,1,1", "bounds is given twice"),
                Arguments.of("a.atlas#turned", gdx.replace("7,0,3,2", "7,0,3,9000"), "lies outside"),
                Arguments.of("a.atlas#turned", gdx.replace("7,0,3,2", "7,0,-3,2"), "lies outside"),
                Arguments.of("a.json#turned", json.replace("\"x\": 4, ", ""), "frame turned: frame.x is missing"),
                Arguments.of("a.json#turned", json.replace("\"x\": 4", "\"x\": 1e30"), "beyond 1000000"),
                Arguments.of("a.plist#polygon", plist.replace("0 3 2<", "0 9 2<"), "corner 9"),
                Arguments.of("a.plist#turned", plist.replace("{8,10}", "{NaN,10}"), "not a number"),
                Arguments.of("a.plist#turned", plist.replace("<true/>", "<integer>x</integer>"), "not a number"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("badFrames")
    void aBadFrameLeavesTheOthers(String bad, String text, String cause) throws IOException {
        String atlas = AssetPath.of(bad).file();
        write(atlas, text);

        assertThat(assets.fault(bad).orElseThrow().text()).contains(cause);
        assertThat(letters(atlas + "#plain")).isEqualTo("abc def");
    }

    @Test
    void aBadHintLeavesItsFrame() throws IOException {
        write("a.json", TestArt.JSON_HASH.replace("0.5", "null"));
        write("a.plist", TestArt.PLIST.replace("{0.5, 0}", ""));
        write("a.atlas", TestArt.NEW_GDX.replace("1,1,0,1", "1"));

        assertThat(List.of("a.json#plain", "a.plist#plain", "a.atlas#plain")).allSatisfy(image -> {
            assertThat(letters(image)).isEqualTo("abc def");
            assertThat(assets.flaws(image))
                    .map(Message::text)
                    .singleElement()
                    .asString()
                    .containsPattern("plain: (pivot|anchor|split)");
        });
    }

    @Test
    void tagsStillCountABadFrame() throws Exception {
        write("a.json", TestArt.JSON_HASH.replace("\"x\": 4, ", ""));

        assertThat(assets.atlas("a.json").tags()).contains(new Atlas.Tag("back", List.of("dot", "plain")));
    }

    @ParameterizedTest
    @CsvSource({
        "'\"to\": 1', '\"to\": 3', it runs from 0 to 3",
        "'\"to\": 1,', '', to is missing",
        "forward, sideways, direction must be"
    })
    void aBadTagIsLeftOut(String sound, String bad, String cause) throws Exception {
        write("a.json", TestArt.JSON_HASH.replace(sound, bad));

        assertThat(assets.atlas("a.json").tags()).extracting(Atlas.Tag::name).containsExactly("back", "swing");
        assertThat(letters("a.json#plain")).isEqualTo("abc def");
        assertThat(assets.flaws("a.json#plain"))
                .map(Message::text)
                .singleElement()
                .asString()
                .contains("tag on: " + cause);
    }

    @Test
    void aRegionsNameMayHoldAColon() throws Exception {
        write("a.atlas", TestArt.NEW_GDX.replace("plain", "ui:plain\nmine: 1").replace("turned", "ui:turned"));
        write("b.atlas", TestArt.NEW_GDX.replace("plain", "ui:plain").replace("turned", "turned\nmine: 1"));

        assertThat(assets.atlas("a.atlas").names()).containsExactly("ui:plain", "ui:turned");
        assertThat(assets.atlas("b.atlas").names()).containsExactly("ui:plain", "turned");
        assertThat(letters("a.atlas#ui:turned")).isEqualTo("abc def");
        assertThat(assets.size("b.atlas#ui:plain")).isEqualTo(new Vec2(3, 2));
    }

    @ParameterizedTest
    @CsvSource({"'0,-1,3,2', abc abc", "'-1,0,3,2', aab dde", "'11,0,3,2', edd baa", "'4,2,2,2', fc fc"})
    void aFramePastTheEdgeRepeatsTheEdge(String bounds, String shown) throws IOException {
        write("a.atlas", "sheet.png\nf\nbounds:" + bounds);

        assertThat(letters("a.atlas#f")).isEqualTo(shown);
        assertThat(assets.flaws("a.atlas#f"))
                .map(Message::text)
                .singleElement()
                .asString()
                .contains("1 px past the edge of sheet.png");
    }

    @ParameterizedTest
    @CsvSource({"atlas-tag-range, owl.json#owl 0.ase, tag hoot", "frame-past-edge, gem.plist#gem.png, past the edge"})
    void theRedSquareIsShownWithAWarning(String fault, String image, String flaw) throws Exception {
        Assets art = new Assets(TestArt.FAULTS.resolve(fault));

        assertThat(art.picture(image).pixels().argb())
                .hasSize(400)
                .containsOnly(art.picture("sheet.png").pixels().at(0, 0));
        assertThat(problemsOf(fault)).singleElement().satisfies(problem -> {
            assertThat(Rule.of(problem)).isEqualTo(Rule.FLAWED_ART);
            assertThat(problem.text(Locale.ROOT)).contains(flaw);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "x=2, x=20, character 20013 lies outside sheet.png",
        "x=2, x=two, line 7: x holds",
        "width=1, width=2000, larger than the limit of 1024",
        "xadvance=2 page=0 letter=\"中\", '', xadvance is missing",
        "page=0 letter=\"中\", 'page=1\npage id=1 file=gone.png', gone.png: there is no such file",
        "page=0 letter=\"中\", 'page=2\npage id=1 file=sheet.png', there is no page 2"
    })
    void aBadGlyphLeavesTheOthers(String sound, String bad, String cause) throws IOException {
        write("sound.fnt", TestArt.FONT);
        write("a.fnt", TestArt.FONT.replace(sound, bad));

        assertThat(TestArt.letters(label(assets, "A中", "a.fnt")))
                .isEqualTo(TestArt.letters(label(assets, "A", "sound.fnt")));
        assertThat(assets.fontCaveat("a.fnt", "A中").orElseThrow().text()).contains("\"中\" is not drawn", cause);
    }

    @Test
    void aBadKerningPairIsLeftOut() throws IOException {
        write("a.fnt", TestArt.xmlFont().replace("\"-1\"", "\"x\""));

        assertThat(assets.measure(new LabelStyle("A中", "a.fnt", 30))).isEqualTo(new Vec2(5, 4));
        assertThat(assets.flaws("a.fnt"))
                .map(Message::text)
                .singleElement()
                .asString()
                .contains("line 9: amount");
    }

    @Test
    void glyphsThatNameAnotherPageComeFromTheOnlyOne() {
        Assets art = new Assets(TestArt.FAULTS.resolve("font-page"));

        assertThat(label(art, "A", "page1.fnt").at(16, 16))
                .isNotZero()
                .isEqualTo(art.picture("coin-1.png").pixels().at(55, 55));
        assertThat(art.fontCaveat("page1.fnt", "A")).isEmpty();
    }

    @Test
    void aSymbolFontDrawsItsOwnGlyphsAndSaysThatItHasNoUnicodeMap() throws Exception {
        Pixels squares = label(new Assets(TestArt.FAULTS.resolve("symbol-font")), "GO", "blocks.ttf");

        assertThat(Arrays.stream(squares.argb()).filter(pixel -> pixel >>> 24 > 127))
                .hasSize(2 * 24 * 24);
        assertThat(problemsOf("symbol-font"))
                .singleElement()
                .satisfies(problem -> assertThat(problem.text(Locale.ROOT)).contains("has no Unicode map"));
    }
}
