package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    @TempDir
    Path folder;

    static List<Path> samples() throws IOException {
        return SampleFiles.all();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void checksCleanEvenWhenStrict(Path sample) {
        assertThat(Call.of("check", "--strict", sample).result()).isEqualToIgnoringNewLines(sample + ": ok");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everyAnimationMovesWithinItsFirstTwentyFrames(Path sample) throws BadFileException, IOException {
        Document document = DocumentFile.read(sample).document();
        assertThat(document.animations()).isNotEmpty();
        for (AnimationSpec animation : document.animations()) {
            assertThat(picture(sample, animation, 20)).as(animation.name()).isNotEqualTo(picture(sample, animation, 0));
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void isWhatSavingWrites(Path sample) throws BadFileException, IOException {
        assertThat(Files.readString(sample))
                .isEqualTo(DocumentWriter.write(DocumentFile.read(sample).document()));
    }

    @Test
    void theSampleGameHasADocumentWithoutWarnings() {
        Path document = SampleFiles.FOLDER.resolve("coin-game/coin-game.kinora.json");

        assertThat(Call.of("export", document, "--strict", "--to", "json").result())
                .contains("collect");
    }

    private byte[] picture(Path sample, AnimationSpec animation, int frame) throws IOException {
        Path png = folder.resolve(frame + ".png");
        Call.of("render", sample, "--animation", animation.name(), "--frame", frame, "-o", png)
                .result();
        return Files.readAllBytes(png);
    }
}
