package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.ui.files.Lesson;
import dev.kinora.editor.ui.files.Samples;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleArtTest {
    @TempDir
    Path folder;

    @Test
    void anAtlasIsUnpackedAndCopiedWithItsSheet() throws BadFileException {
        Samples samples = new Samples(folder.resolve("samples"));
        Document lesson = Lesson.WALK.start();
        String frame = "art/trail/hero.plist#walk_1.png";

        assertThat(new Assets(samples.unpackArt(lesson)).fault(frame)).isEmpty();
        assertThat(samples.copyArt(lesson, folder.resolve("mine"))).isTrue();
        assertThat(new Assets(folder.resolve("mine")).fault(frame)).isEmpty();
    }

    @Test
    void nothingIsCopiedForASampleThatOtherArtWasAddedTo() throws BadFileException {
        Samples samples = new Samples(folder.resolve("samples"));
        Document sample = DocumentFile.read(samples.unpack("trail")).document();

        assertThat(samples.copyArt(EditorNotes.withAssets(sample, List.of("../more")), folder.resolve("mine")))
                .isFalse();
        assertThat(folder.resolve("mine")).doesNotExist();
    }
}
