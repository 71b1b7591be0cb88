package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.paint.PictureComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    static List<Conformance.PictureCase> cases() {
        return Conformance.pictures();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void paintsWhatTheEnginePaints(Conformance.PictureCase picture) throws IOException {
        Path out = folder.resolve("out.png");

        Call.of("render", picture.document(), "--frame", picture.frame(), "-o", out)
                .result();

        PictureComparison.assertEqualButForEdges(
                ImageIO.read(out.toFile()), ImageIO.read(picture.expected().toFile()));
    }

    @ParameterizedTest
    @MethodSource("dev.kinora.editor.Conformance#particlePictures")
    void paintsTheParticlesThatTheEnginePaints(Conformance.ParticlePicture picture) throws IOException {
        Path out = folder.resolve("out.png");

        Call.of("render", picture.document(), "--frame", picture.frame(), "-o", out)
                .result();

        PictureComparison.assertParticlesMatch(
                ImageIO.read(out.toFile()), ImageIO.read(picture.expected().toFile()));
    }

    @Test
    void aNumberInTheNamePaintsEveryFrameOrTheOneAskedFor() throws IOException {
        Path document = Files.writeString(
                folder.resolve("a.kinora.json"),
                TestDocuments.text(
                        "{'id': 'a', 'kind': 'rect', 'size': [9, 9]}",
                        TestDocuments.track("a", TestDocuments.move(0.04))));

        Call.of("render", document, "-o", folder.resolve("all/50%-%04d.png")).result();
        Call.of("render", document, "--frame", 2, "-o", folder.resolve("one/%d.png"))
                .result();

        assertThat(folder.resolve("all").toFile().list())
                .containsExactlyInAnyOrder("50%-0000.png", "50%-0001.png", "50%-0002.png", "50%-0003.png");
        assertThat(folder.resolve("one").toFile().list()).containsExactly("2.png");
        assertThat(Files.mismatch(folder.resolve("one/2.png"), folder.resolve("all/50%-0002.png")))
                .isEqualTo(-1);
        assertThat(Files.mismatch(folder.resolve("one/2.png"), folder.resolve("all/50%-0001.png")))
                .isNotEqualTo(-1);
    }

    @Test
    void refusesAHugeStageBeforePainting() throws IOException {
        Path document = Files.writeString(
                folder.resolve("a.kinora.json"), "{\"kinora\": 1, \"stage\": {\"width\": 16000, \"height\": 16000}}");

        Call call = Call.of("render", document, "-o", folder.resolve("out.png"));

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("too-large", "8192 x 8192");
    }

    @Test
    void warnsOfFramesAndPagesLeftByALongerExportAndKeepsThem() throws IOException {
        Path document = Pictures.document(
                folder,
                "{'id': 'a', 'kind': 'rect', 'size': [9, 9]}",
                TestDocuments.track("a", TestDocuments.move(0.04)));
        Path frames = folder.resolve("a (1).png");
        Path page = Files.writeString(folder.resolve("s-2.plist"), "old");

        Call whole = Call.of("export", document, "--to", "png", "-o", frames);
        Call shorter = Call.of("export", document, "--to", "png", "--last", 1, "-o", frames);
        Call sheet = Call.of("export", document, "--to", "sheet", "-o", folder.resolve("s.plist"));

        assertThat(List.of(whole, shorter, sheet)).extracting(Call::status).containsOnly(0);
        assertThat(whole.err()).doesNotContain("left-over");
        assertThat(shorter.err()).contains("warning left-over", "(2, starting with a (1)-0002.png)");
        assertThat(sheet.err()).contains("warning left-over", "(1, starting with s-2.plist)");
        assertThat(List.of(page, folder.resolve("a (1)-0003.png"))).allMatch(Files::exists);
    }
}
