package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.TestEffects;
import dev.kinora.editor.assets.atlas.Atlas;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.particles.EffectKey;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticleExportsTest {
    @TempDir
    Path folder;

    private Path document(int destination) throws IOException {
        BufferedImage white = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        white.setRGB(0, 0, -1);
        ImageIO.write(white, "png", folder.resolve("dot.png").toFile());
        TestEffects.write(
                folder.resolve("fx.plist"),
                TestEffects.square(1, destination).withText(EffectKey.TEXTURE_FILE, "dot.png"));
        return Files.writeString(
                folder.resolve("a.kinora.json"),
                TestDocuments.text("{'id': 'fx', 'kind': 'particles', 'effect': 'fx.plist', 'position': [100, 600]}"));
    }

    private Call export(Path document, String format, String name, String flag) {
        return Call.of("export", document, "--to", format, "--first", 8, "--last", 9, flag, "-o", folder.resolve(name));
    }

    @Test
    void aSheetIsTrimmedRoundTheParticles() throws IOException, AssetException {
        export(document(771), "sheet", "out.plist", "--strict").result();

        Atlas atlas = Atlas.read(folder.resolve("out.plist"));
        Picture frame = new Assets(folder).picture("out.plist#" + atlas.names().get(0));
        assertThat(frame.pixels().argb()).hasSize(100).containsOnly(0xffff7f00);
    }

    @Test
    void aGifHasThem() throws IOException {
        export(document(771), "gif", "out.gif", "--transparent").result();

        BufferedImage image = ImageIO.read(folder.resolve("out.gif").toFile());
        assertThat(image.getRGB(100, 40)).isEqualTo(0xffff7f00);
        assertThat(image.getRGB(110, 40) >>> 24).isZero();
    }

    @Test
    void addedLightOnAClearGroundIsAWarning() throws IOException {
        assertThat(export(document(1), "gif", "out.gif", "--transparent").err())
                .contains("additive-on-clear", "\"fx\"");
        assertThat(export(document(771), "gif", "out.gif", "--transparent").err())
                .doesNotContain("additive-on-clear");
    }

    @Test
    void lottieLeavesThemOutAndSaysSo() throws IOException {
        Call call = export(document(771), "lottie", "out.json", "--transparent");

        assertThat(call.err()).contains("lottie-particles", "\"fx\"");
        JsonNode written =
                new ObjectMapper().readTree(folder.resolve("out.json").toFile());
        assertThat(written.path("assets")).isEmpty();
    }

    @Test
    void noExportReplacesATexture() throws IOException {
        Path document = document(771);
        byte[] texture = Files.readAllBytes(folder.resolve("dot.png"));

        assertThat(export(document, "sheet", "dot.plist", "--force").status()).isNotZero();
        assertThat(folder.resolve("dot.png")).hasBinaryContent(texture);
    }
}
