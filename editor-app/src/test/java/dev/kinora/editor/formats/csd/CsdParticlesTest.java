package dev.kinora.editor.formats.csd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.cli.Main;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.Imported;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
        assertThat(PicturePaths.files(document)).containsExactly("../fx-1-771-blend.plist", "../fx.plist");
        assertThat(UnsavedEffects.of(document)).isEmpty();
        assertThat(ParticleEffect.read(folder.resolve("fx-1-771-blend.plist")).getWhole(EffectKey.BLEND_DESTINATION))
                .isEqualTo(771);
        assertThat(ParticleEffect.read(folder.resolve("fx.plist"))).isEqualTo(StartingEffect.SPARKLE.effect());
    }
}
