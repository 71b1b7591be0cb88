package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.atlas.Atlas;
import dev.kinora.editor.assets.atlas.FrameHints;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Quad;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class AtlasFormatsTest extends SheetTestBase {

    private void assertHoldsTheTwoFrames(String atlas) {
        assertThat(List.of(letters(atlas + "#plain"), letters(atlas + "#turned")))
                .containsOnly("abc def");
        assertThat(assets.size(atlas + "#plain")).isEqualTo(new Vec2(3, 2));
        assertThat(assets.size(atlas + "#turned")).isEqualTo(new Vec2(8, 10));
        assertThat(assets.picture(atlas + "#turned").margin()).isEqualTo(new Vec2(2, 5));
    }

    static Stream<Arguments> atlases() {
        String severalSheets = TestArt.JSON_ARRAY.replaceFirst("(?s)\"meta\".*", "\"image\": \"sheet.png\"}");
        return Stream.of(
                Arguments.of("a.plist", TestArt.PLIST),
                Arguments.of("old.atlas", TestArt.OLD_GDX),
                Arguments.of("new.atlas.txt", TestArt.NEW_GDX),
                Arguments.of("hash.json", TestArt.JSON_HASH),
                Arguments.of("array.JSON", TestArt.JSON_ARRAY),
                Arguments.of("sheet.json", TestArt.JSON_HASH.replace("sheet.png", "stale/old.png")),
                Arguments.of("several.json", "{\"textures\": [" + severalSheets + "]}"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("atlases")
    void everyFormatGivesUprightFramesInTheirBoxes(String name, String text) throws IOException {
        write(name, text);
        TestArt.writeSheet(folder.resolve("从 Windows #1"));
        write("从 Windows #1/" + name, "\uFEFF" + text.replace("\n", "\r\n"));

        assertHoldsTheTwoFrames(name);
        assertHoldsTheTwoFrames("从 Windows #1/" + name);
    }

    @Test
    void aBinaryPlistHasAliasesAndPolygonsToo() throws Exception {
        Files.write(folder.resolve("a.plist"), TestArt.binaryPlist());

        assertHoldsTheTwoFrames("a.plist");
        assertThat(letters("a.plist#other")).isEqualTo("abc def");
        assertThat(letters("a.plist#polygon")).isEqualTo("abc de");
        assertThat(assets.atlas("a.plist").names()).containsExactlyInAnyOrder("plain", "turned", "polygon");
    }

    @Test
    void libGdxRegionsAreNamedByIndexAcrossPages() throws Exception {
        TestArt.writePicture(folder.resolve("pages/two.png"), "xy");
        write("a.atlas", """
                sheet.png
                walk
                  index: 2
                  bounds: 10, 0, 3, 2
                  rotate: 180
                walk
                  index: 1
                  bounds: 4, 0, 3, 2
                  rotate: 270

                pages\\two.png
                walk
                  index: 0
                  bounds: 0, 0, 2, 1
                """);

        assertThat(assets.atlas("a.atlas").names()).containsExactly("walk_2", "walk_1", "walk_0");
        assertThat(Stream.of("walk_2", "walk_1", "walk_0", "walk").map(name -> letters("a.atlas#" + name)))
                .containsExactly("abc def", "abc def", "xy", "xy");
    }

    @Test
    void aPremultipliedPageGetsItsColoursBack() throws IOException {
        BufferedImage page = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        page.setRGB(0, 0, 0x33330a00);
        ImageIO.write(page, "png", folder.resolve("pma.png").toFile());
        write("a.atlas", "pma.png\npma: true\nglow\nbounds: 0, 0, 1, 1");

        assertThat(assets.picture("a.atlas#glow").pixels().argb()).containsExactly(0x33ff3200);
    }

    @Test
    void tagsFollowTheOrderOfTheFileAndTheirDirection() throws Exception {
        write("a.json", TestArt.JSON_HASH);

        assertThat(assets.atlas("a.json").tags())
                .containsExactly(
                        new Atlas.Tag("on", List.of("turned", "plain")),
                        new Atlas.Tag("back", List.of("dot", "plain")),
                        new Atlas.Tag("swing", List.of("turned", "plain", "dot", "plain")));
    }

    @Test
    void framesOfOneNameAreAllKept() throws Exception {
        write("a.json", TestArt.JSON_ARRAY.replace("\"turned\"", "\"plain\""));

        write("b.json", TestArt.JSON_HASH.replaceAll("turned|dot", "plain"));

        assertThat(assets.atlas("a.json").names()).containsExactly("plain", "plain (2)");
        assertThat(assets.atlas("b.json").names()).containsExactly("plain", "plain (2)", "plain (3)");
    }

    @Test
    void anchorsBordersAndDurationsAreHints() throws IOException {
        write("a.json", TestArt.JSON_HASH);
        write("a.plist", TestArt.PLIST);
        write("a.atlas", TestArt.NEW_GDX);

        assertThat(assets.hints("a.json#plain")).isEqualTo(new FrameHints(0.1f, new Vec2(0.5f, 0), null));
        assertThat(assets.hints("a.plist#plain").anchor()).isEqualTo(new Vec2(0.5f, 0));
        assertThat(assets.hints("a.atlas#plain").slice()).isEqualTo(new Quad(1, 0, 1, 1));
    }

    static Stream<Arguments> faults() {
        String gdx = TestArt.NEW_GDX;
        String json = TestArt.JSON_HASH;
        return Stream.of(
                Arguments.of("a.atlas", "", "a.atlas is empty"),
                Arguments.of("a.atlas", gdx.substring(0, 9), "lists no regions"),
                Arguments.of("a.atlas", gdx.substring(0, gdx.indexOf(",3,2")), "bounds must hold 4 numbers"),
                Arguments.of(
                        "a.atlas",
                        gdx.replace("bounds:0", "bounds:13"),
                        "plain lies outside sheet.png, which is 13 x 3"),
                Arguments.of("a.atlas", gdx.replace("sheet", "gone"), "gone.png: there is no such file"),
                Arguments.of("a.json", json.substring(0, 150), "line 3: broken JSON"),
                Arguments.of("a.json", "{\"kinora\": 1}", "has no frames, so it is not an atlas"),
                Arguments.of("a.plist", TestArt.PLIST.replace("<key>format", "<key>other"), "no other format than 0"),
                Arguments.of(
                        "a.plist",
                        "<plist><dict><key>a</key>" + "<array>".repeat(50_000) + "</array>".repeat(50_000)
                                + "</dict></plist>",
                        "damaged"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("faults")
    void aBadAtlasNamesItsCause(String name, String text, String cause) throws IOException {
        write(name, text);

        assertThat(assets.fault(name + "#plain").orElseThrow().text()).contains(cause);
    }
}
