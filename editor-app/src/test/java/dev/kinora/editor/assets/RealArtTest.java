package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.assets.atlas.Atlas;
import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.atlas.SheetRegion;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.internal.json.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads other people's atlases and fonts, where they lie beside the checkout. */
class RealArtTest {
    private static final Path ATLASES = TestArt.CORPUS.resolve("atlas");

    @BeforeEach
    void needsTheFiles() {
        assumeTrue(Files.isDirectory(ATLASES));
    }

    @Test
    void everyAtlasGivesItsReferenceValues() throws Exception {
        JsonNode atlases = JsonText.parse(Files.readAllBytes(ATLASES.resolve("expected.json")))
                .get("atlases");
        Assets assets = new Assets(ATLASES);
        assertThat(atlases).hasSizeGreaterThanOrEqualTo(21);
        for (Map.Entry<String, JsonNode> entry : atlases.properties()) {
            String path = entry.getKey();
            JsonNode expected = entry.getValue();
            Atlas atlas = assets.atlas(path);

            assertThat(atlas.names())
                    .as(path)
                    .hasSize(expected.get("frameCount").asInt());
            assertThat(atlas.sheets().stream().map(sheet -> sheet.getFileName().toString()))
                    .containsExactlyElementsOf(expected.get("images")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
            assertThat(atlas.names())
                    .allSatisfy(
                            name -> assertThat(assets.fault(path + "#" + name)).isEmpty());
            assertThat(atlas.names())
                    .flatMap(name -> assets.flaws(path + "#" + name))
                    .isEmpty();
            for (JsonNode frame : expected.get("frames")) {
                assertFrame(atlas, frame);
            }
            assertThat(atlas.tags()).hasSize(expected.path("tags").size());
            for (int i = 0; i < atlas.tags().size(); i++) {
                assertTag(atlas, atlas.tags().get(i), expected.get("tags").get(i));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ccz-v2-4444/Jiraiya_Skill", "ccz-v2-8888/Kankuro_Skill", "ccz-v3-8888/master_harvesters_50"})
    void everyFrameOfAPvrSheetIsShown(String name) throws AssetException {
        Path corpus = TestArt.CORPUS.resolve("compressed");
        assumeTrue(Files.isDirectory(corpus));
        Assets assets = new Assets(corpus);
        assertThat(assets.atlas(name + ".plist").names())
                .isNotEmpty()
                .allSatisfy(frame ->
                        assertThat(assets.fault(name + ".plist#" + frame)).isEmpty());
        assertThat(Arrays.stream(assets.picture(name + ".pvr.ccz").pixels().argb())
                        .map(pixel -> pixel >>> 24))
                .contains(0, 255);
    }

    private static void assertFrame(Atlas atlas, JsonNode expected) throws AssetException {
        String name = expected.get("name").asText()
                + (expected.has("index") ? "_" + expected.get("index").asInt() : "");
        AtlasFrame frame = atlas.frame(name);
        SheetRegion region = frame.region();
        float[] actual = {
            frame.size().x(),
            frame.size().y(),
            region.x(),
            region.y(),
            region.width(),
            region.height(),
            frame.margin().x(),
            frame.margin().y()
        };
        assertThat(actual)
                .as(name)
                .containsExactly(Stream.of("size", "rect", "trim")
                        .flatMap(key -> expected.get(key).valueStream())
                        .map(JsonNode::floatValue)
                        .toArray(Float[]::new));
        assertThat(region.turn() != SheetRegion.Turn.NONE)
                .as(name)
                .isEqualTo(expected.get("rotated").asBoolean());
        assertThat(region.mesh() != null).as(name).isEqualTo(expected.has("polygonVertices"));
        assertThat(frame.hints().seconds())
                .isEqualTo(expected.path("durationMs").asInt() / 1000f);
        assertThat(region.sheet().toString()).endsWith(expected.path("image").asText());
        for (JsonNode alias : expected.path("aliases")) {
            assertThat(atlas.frame(alias.asText())).isSameAs(frame);
        }
    }

    private static void assertTag(Atlas atlas, Atlas.Tag tag, JsonNode expected) {
        List<String> range = atlas.names()
                .subList(expected.get("from").asInt(), expected.get("to").asInt() + 1);
        boolean reverse = expected.get("direction").asText().equals("reverse");
        assertThat(tag.name()).isEqualTo(expected.get("name").asText());
        assertThat(tag.frames()).hasSameElementsAs(range).startsWith(range.get(reverse ? range.size() - 1 : 0));
    }

    @Test
    void everyBitmapFontDraws() throws IOException {
        Assets assets = new Assets(TestArt.CORPUS);
        try (Stream<Path> files = Files.walk(TestArt.CORPUS)) {
            assertThat(files.map(file -> TestArt.CORPUS.relativize(file).toString())
                            .filter(AssetKind.BITMAP_FONT::matches))
                    .isNotEmpty()
                    .allSatisfy(font -> {
                        assertThat(assets.fontFault(font)).isEmpty();
                        assertThat(assets.flaws(font)).isEmpty();
                        assertThat(Arrays.stream(assets.label(new LabelStyle("10", font, 1), 1)
                                        .pixels()
                                        .argb()))
                                .anyMatch(pixel -> pixel >>> 24 > 200);
                    });
        }
    }
}
