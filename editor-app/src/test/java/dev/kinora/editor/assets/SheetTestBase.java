package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder with the sheet of {@link TestArt}, beside which a test writes its atlas or font. */
abstract class SheetTestBase {
    @TempDir
    Path folder;

    Assets assets;

    @BeforeEach
    void writeSheet() throws IOException {
        TestArt.writeSheet(folder);
        assets = new Assets(folder);
    }

    void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    String letters(String image) {
        assertThat(assets.fault(image)).isEmpty();
        return TestArt.letters(assets.picture(image).pixels());
    }
}
