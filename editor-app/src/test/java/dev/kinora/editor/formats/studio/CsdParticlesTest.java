package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.cli.Main;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.edit.effects.EffectSaving;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.EffectTextures;
import dev.kinora.particles.ParticleEffect;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CsdParticlesTest extends CsdTestBase {
    private static final String ADDITIVE = "<BlendFunc Src='770' Dst='1'/>";

    @BeforeEach
    void writeAnAdditiveEffect() throws IOException {
        Files.write(folder.resolve("fx.plist"), StartingEffect.SPARKLE.effect().toPlist());
    }

    private static String emitter(String name, String inside) {
        return node("Particle", name, "", inside);
    }

    @Test
    void anEmitterIsGroupedAndEmitsFromTheStart() throws Exception {
        Imported imported = imported(file("", emitter("fx", picture("FileData", "fx.plist") + ADDITIVE)));

        NodeSpec node = find(imported, "fx");
        assertThat(node.kind()).isEqualTo(NodeKind.PARTICLES);
        assertThat(node.get(NodeFields.EFFECT)).isEqualTo("fx.plist");
        assertThat(node.get(NodeFields.POSITION_TYPE)).isEqualTo("grouped");
        assertThat(node.get(NodeFields.EMITTING)).isTrue();
        assertThat(notes(imported)).isEmpty();
    }

    @Test
    void aMissingEffectKeepsItsPathAndStudiosOwnGetsAStandIn() throws Exception {
        Imported imported = imported(file(
                "",
                emitter("gone", picture("FileData", "gone.plist"))
                        + emitter("own", "<FileData Type='Default' Path='Default/defaultParticle.plist'/>")));

        assertThat(notes(imported)).containsExactly("gone missing-effect", "own studio-effect");
        assertThat(find(imported, "gone").get(NodeFields.EFFECT)).endsWith("gone.plist");
        assertThat(UnsavedEffects.of(imported.document(), find(imported, "own").get(NodeFields.EFFECT))
                        .starter())
                .isEqualTo("fire");
    }

    /** The loader sets its default blend on a node that states none. */
    @Test
    void anotherBlendGoesToACopyThatTheCommandWritesOnce() throws Exception {
        Path source = write(
                "Scene.csd",
                file(
                        "",
                        emitter("a", picture("FileData", "fx.plist"))
                                + emitter("b", picture("FileData", "fx.plist") + ADDITIVE)));
        Path output = folder.resolve("out/scene.kinora.json");

        for (int run = 0; run < 2; run++) {
            assertThat(Main.run(
                            OutputStream.nullOutputStream(),
                            OutputStream.nullOutputStream(),
                            "import",
                            source.toString(),
                            "-o",
                            output.toString(),
                            "--force"))
                    .isZero();
        }

        Document document = DocumentFile.read(output).document();
        assertThat(PicturePaths.files(document)).containsExactlyInAnyOrder("fx-1-771-blend.plist", "../fx.plist");
        assertThat(UnsavedEffects.of(document)).isEmpty();
        assertThat(ParticleEffect.read(folder.resolve("out/fx-1-771-blend.plist"))
                        .getWhole(EffectKey.BLEND_DESTINATION))
                .isEqualTo(771);
        assertThat(ParticleEffect.read(folder.resolve("fx.plist"))).isEqualTo(StartingEffect.SPARKLE.effect());
    }

    @Test
    void newEffectsGoBesideTheDocumentWithTheirTexturesAndReplaceNothing() throws Exception {
        Path project = Files.createDirectories(folder.resolve("project"));
        Path texture = Files.copy(Path.of("../samples/art/popup/star.png"), project.resolve("star.png"));
        ParticleEffect effect = StartingEffect.SPARKLE
                .effect()
                .without(EffectKey.TEXTURE_DATA)
                .withText(EffectKey.TEXTURE_FILE, "star.png");
        Files.write(project.resolve("stars.plist"), effect.toPlist());
        String own = "<FileData Type='Default' Path='Default/defaultParticle.plist'/>";
        Path source = write(
                "project/Scene.csd", file("", emitter("a", picture("FileData", "stars.plist")) + emitter("b", own)));
        Path out = Files.createDirectories(folder.resolve("out"));
        Path taken = Files.writeString(out.resolve("stars-1-771-blend.plist"), "mine");

        // As in the editor, which imports into the source's folder and learns the document's only on saving.
        Document imported = Importers.read(source, project).document();
        EffectSaving.Plan plan = new EffectSaving(imported, project)
                .plan(out, PicturePaths.moving(project, out), List.of(), file -> false);
        Document saved = plan.afterwards().apply(imported);

        assertThat(plan.files().keySet())
                .hasSize(2)
                .doesNotContain(taken)
                .allSatisfy(file -> assertThat(file).hasParentRaw(out));
        assertThat(UnsavedEffects.of(saved)).isEmpty();
        ParticleEffect copy = plan.files()
                .get(out.resolve(PicturePaths.files(saved).stream()
                        .filter(path -> path.startsWith("stars"))
                        .findFirst()
                        .orElseThrow()));
        assertThat(EffectTextures.unpack(copy, "copy")).isEqualTo(Files.readAllBytes(texture));
    }
}
