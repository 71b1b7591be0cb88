package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.TestPvr;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.RelativeArt;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A document in {@code anim/} whose art lies in {@code Images/}, beside that folder. */
class ResourcesTest {
    @TempDir
    Path game;

    private Path document(String settings) throws IOException {
        for (String file : List.of("hero.plist", "hero.png", "panel.png")) {
            Path copy = Files.createDirectories(game.resolve("Images")).resolve(file);
            Files.copy(
                    SampleFiles.FOLDER.resolve("art/trail").resolve(file), copy, StandardCopyOption.REPLACE_EXISTING);
        }
        String text = """
                {'kinora': 1, %s 'nodes': [{'id': 'a', 'kind': 'sprite', 'image': '..\\\\Images\\\\panel.png'},
                  {'id': 'b', 'kind': 'label', 'font': '../../far.ttf'}],
                 'animations': [{'name': 'go', 'tracks': [{'target': 'a', 'action':
                   {'type': 'Animate', 'delay': 1, 'frames': ['../Images/hero.plist#walk_1.png']}}]}]}""";
        return Files.writeString(
                Files.createDirectories(game.resolve("anim")).resolve("a.kinora.json"),
                text.formatted(settings).replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "cpp", "axmol", "lua", "js", "creator", "libgdx"})
    void artOutsideIsNamedWithAFolderThatMendsIt(String format) throws IOException {
        String warnings = Call.of("export", document(""), "--to", format).err();
        assertThat(warnings.lines().filter(line -> line.contains("warning outside-resources")))
                .satisfiesExactly(
                        line -> assertThat(line).contains(":3:", "\"../Images/hero.plist\""),
                        line -> assertThat(line).contains(":1:", "\"../Images/panel.png\""));

        assertThat(warnings).contains("such as \"..\"");

        Call mended = Call.of("export", document("'resources': '..',"), "--to", format);
        assertThat(mended.err()).doesNotContain("outside-resources");
        assertThat(mended.result()).contains("\"Images/hero.plist#walk_1.png\"").doesNotContain("../Images");
    }

    @Test
    void artOfNodesCountsOnlyWhereTheyAreBuilt() throws IOException {
        Call call = Call.of("export", document("'resources': '..',"), "--to", "cpp", "--nodes");
        assertThat(call.err()).contains("warning outside-resources: \"../../far.ttf\"", "such as \"../..\"");
        assertThat(call.result()).contains("\"Images/panel.png\"");
    }

    @Test
    void actionJsonIsNeverShiftedAgain() throws Exception {
        String json = Call.of("export", document("'resources': '..',"), "--to", "json")
                .result();
        Path exported = Files.writeString(game.resolve("anim/a.actions.json"), json);
        assertThat(json).contains("\"image\": \"Images/panel.png\"");
        assertThat(Call.of("export", exported, "--to", "json", "--strict").result())
                .isEqualTo(json);
        assertThat(Call.of("export", exported, "--to", "lua").result()).contains("\"Images/hero.plist#walk_1.png\"");
        Document opened = DocumentFile.read(exported).document();
        assertThat(PicturePaths.moved(opened, exported.getParent(), game)).isEqualTo(opened);
    }

    @Test
    void importedCodeExportsThePathsThatItHad() throws IOException {
        Path code = game.resolve("a.h");
        Call.of("export", document("'resources': '..',"), "--to", "cpp", "-o", code)
                .result();
        Path imported = game.resolve("anim/back.kinora.json");
        Call.of("import", code, "-o", imported).result();
        assertThat(Call.of("export", imported, "--to", "lua").result()).contains("\"Images/hero.plist#walk_1.png\"");
    }

    @ParameterizedTest
    @CsvSource({"'..', '../..'", "'.', '../../anim'", "'', ''"})
    void resourcesThatAreSetFollowTheDocument(String before, String after) throws Exception {
        Path file = document("'resources': '" + before + "',");
        Document moved = PicturePaths.moved(DocumentFile.read(file).document(), file.getParent(), game.resolve("x/y"));
        assertThat(moved.settings().get(GameSettings.RESOURCES)).isEqualTo(after);
    }

    @Test
    void copyingInTakesSheetsAlongAndReplacesNothing() throws Exception {
        Document document = DocumentFile.read(document("")).document();
        Assets assets = new Assets(game.resolve("anim"));
        Path taken = Files.writeString(
                Files.createDirectories(game.resolve("anim/Images")).resolve("hero.png"), "mine");
        assertThatThrownBy(() -> ResourceFolder.copyIn(document, assets, "../Images/hero.plist"))
                .hasMessageContaining("already there");
        assertThat(taken.getParent().toFile().list()).containsExactly("hero.png");

        Files.delete(taken);
        Document copied = ResourceFolder.copyIn(document, assets, "../Images/hero.plist");
        assertThat(PicturePaths.all(copied))
                .containsExactly("Images/panel.png", "../../far.ttf", "Images/hero.plist#walk_1.png");
        assertThat(assets.fault("Images/hero.plist#walk_1.png")).isEmpty();
        assertThat(RelativeArt.problems(copied, assets.folder())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"js,1", "creator,1", "libgdx,1", "cpp,0", "lua,0"})
    void anEngineThatCannotLoadAPvrSheetIsWarnedOfIt(String format, int warnings) throws IOException {
        Path file = document("");
        Files.write(file.resolveSibling("run.pvr.ccz"), TestPvr.onePixel());
        Files.writeString(file.resolveSibling("run.atlas"), "run.pvr.ccz\nsize: 1, 1\na\nbounds: 0, 0, 1, 1\n");
        String text =
                "{'kinora': 1, 'nodes': [{'id': 'a', 'kind': 'sprite', 'image': 'run.atlas#a'}], 'animations': [{'name': 'run', 'tracks':"
                        + " [{'target': 'a', 'action': {'type': 'Animate', 'delay': 0.1, 'frames': ['run.atlas#a']}}]}]}";
        Files.writeString(file, text.replace('\'', '"'));

        Call call = Call.of("export", file, "--to", format);

        assertThat(call.status()).as(call.err()).isZero();
        assertThat(call.err().lines())
                .filteredOn(line -> line.contains("warning pvr-sheet"))
                .hasSize(warnings)
                .allMatch(line -> line.contains("run.pvr.ccz"));
    }

    @ParameterizedTest
    @CsvSource({"..,../Images/panel.png,1", ".,../Images/panel.png,0", "..,panel.png,0"})
    void aTextureThatTheGameSeeksElsewhereIsNamed(String resources, String texture, int warnings) throws IOException {
        Path file = document("");
        ParticleEffect effect = ParticleEffect.NONE.withText(EffectKey.TEXTURE_FILE, texture);
        Files.write(file.resolveSibling("fx.plist"), effect.toPlist());
        String text =
                "{'kinora': 1, 'resources': '%s', 'nodes': [{'id': 'a', 'kind': 'particles', 'effect': 'fx.plist'}]}";
        Files.writeString(file, text.formatted(resources).replace('\'', '"'));

        assertThat(Call.of("export", file, "--to", "cpp", "--nodes").err().lines())
                .filteredOn(line -> line.contains("warning texture-elsewhere"))
                .hasSize(warnings)
                .allSatisfy(line -> assertThat(line).contains("\"anim/panel.png\""));
    }
}
