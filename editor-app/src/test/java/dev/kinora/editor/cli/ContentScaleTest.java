package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.edit.document.ContentScaling;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.FileContents;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.drawing.ScaledPictures;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Quad;
import dev.kinora.scene.DocumentScene;
import dev.kinora.scene.SceneFile;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Art at two pixels to a point. The sizes are those of cocos2d-x 3.17.2 after {@code setContentScaleFactor(2)}. */
class ContentScaleTest {
    private static final Path ART =
            SampleFiles.FOLDER.resolve("art").toAbsolutePath().normalize();

    @TempDir
    Path folder;

    /** One scene, in a unit of {@code scale} pixels. */
    private Path scene(int scale) throws IOException {
        Files.copy(ART.resolve("trail/panel.png"), folder.resolve("panel.png"), StandardCopyOption.REPLACE_EXISTING);
        Files.writeString(folder.resolve("a.fnt"), """
                info size=20
                common lineHeight=20 base=20 scaleW=48 scaleH=48 pages=1
                page id=0 file="panel.png"
                char id=65 x=0 y=0 width=14 height=16 xoffset=2 yoffset=4 xadvance=18 page=0
                """);
        String text = """
                {'kinora': 1, 'contentScale': SCALE, 'stage': {'width': <600>, 'height': <400>}, 'nodes': [
                  {'id': 'star', 'kind': 'sprite', 'image': 'ART/popup/star.png', 'position': [<150>, <250>]},
                  {'id': 'hero', 'kind': 'sprite', 'image': 'ART/trail/hero.plist#walk_1.png', 'position': [<450>, <250>]},
                  {'id': 'panel', 'kind': 'sprite', 'image': 'panel.png', 'slice': [<16>, <16>, <16>, <16>],
                   'size': [<200>, <80>], 'position': [<120>, <50>]},
                  {'id': 'bitmap', 'kind': 'label', 'font': 'a.fnt', 'text': 'AAA', 'position': [<301>, <50>]},
                  {'id': 'text', 'kind': 'label', 'fontSize': <30>, 'text': 'Hi', 'position': [<450>, <50>]}],
                 'animations': [{'name': 'go', 'tracks': [{'target': 'hero', 'action':
                   {'type': 'Animate', 'delay': 1, 'frames': ['ART/trail/hero.plist#walk_2.png']}}]}]}""";
        String inPoints = Pattern.compile("<(\\d+)>")
                .matcher(text)
                .replaceAll(pixels -> String.valueOf(Float.parseFloat(pixels.group(1)) / scale));
        return Files.writeString(
                folder.resolve(scale + ".kinora.json"),
                inPoints.replace('\'', '"')
                        .replace("SCALE", String.valueOf(scale))
                        .replace("ART", ART.toString().replace('\\', '/')));
    }

    @Test
    void aTraceGivesSizesInPoints() throws IOException {
        assertThat(Call.of("trace", scene(2), "--frames", 1).result())
                .contains(
                        "0,star,75,125,0,0,1,1,0,0,150,150,",
                        "0,hero,225,125,0,0,1,1,0,0,130,128,",
                        "0,bitmap,150.5,25,0,0,1,1,0,0,27,10,");
    }

    @Test
    void aRenderAtTheSameFactorHasEveryPixelOfTheArt() throws IOException {
        for (int scale : List.of(1, 2)) {
            Call.of("render", scene(scale), "--scale", scale, "-o", folder.resolve(scale + ".png"))
                    .result();
        }
        assertThat(folder.resolve("2.png")).hasSameBinaryContentAs(folder.resolve("1.png"));
    }

    @Test
    void theLibraryBuildsTheSameSizes() throws IOException {
        DocumentScene<Picture> scene = new DocumentScene<>(SceneFile.read(scene(2)), new Assets(folder));
        assertThat(scene.getNode("star").getWidth()).isEqualTo(150);
        assertThat(scene.getNode("bitmap").getWidth()).isEqualTo(27);
    }

    @Test
    void codeStatesTheFactorAndIsReadBackWithIt() throws Exception {
        for (String format : List.of("cpp", "lua", "js", "creator", "libgdx")) {
            assertThat(Call.of("export", scene(2), "--to", format).result())
                    .matches("(?s)[^\\n]*\\n.. Expects a content scale factor of 2\\..*");
        }
        Path code = folder.resolve("a.h");
        Call.of("export", scene(2), "--to", "cpp", "-o", code).result();
        assertThat(FileContents.isExportedCode(code)).isTrue();
        assertThat(Importers.read(code, folder).document().settings().contentScale())
                .isEqualTo(2);
    }

    /** A default that it inherited would hide the game's own method. */
    @Test
    void scaledPicturesPassOnEveryQuestion() {
        assertThat(ScaledPictures.class.getMethods()).noneMatch(Method::isDefault);
    }

    @Test
    void changingItKeepsSlicesOnTheirPixelsAndMeasuresBitmapLabelsAgain() throws Exception {
        Document before = DocumentFile.read(scene(1))
                .document()
                .updateNode("bitmap", node -> node.with(NodeFields.SIZE, new Vec2(54, 20)));
        NodeTree after = ContentScaling.to(before, 2, new Assets(folder)).nodes();
        assertThat(after.find("panel").orElseThrow().get(NodeFields.SLICE)).isEqualTo(new Quad(8, 8, 8, 8));
        assertThat(after.find("bitmap").orElseThrow().get(NodeFields.SIZE)).isEqualTo(new Vec2(27, 10));
    }
}
