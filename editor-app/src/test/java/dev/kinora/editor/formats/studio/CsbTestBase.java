package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.Imported;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes published files beside those that Studio saves. */
abstract class CsbTestBase extends CsdTestBase {
    Path write(String name, FlatTable file) throws IOException {
        return write(name, file.bytes());
    }

    Path write(String name, byte[] bytes) throws IOException {
        return Files.write(write(name, ""), bytes);
    }

    Imported imported(FlatTable file) throws IOException, BadFileException {
        return read(write("main.csb", file));
    }

    void assertSameImport(FlatTable published, String saved) throws IOException, BadFileException {
        Imported got = imported(published);
        Imported wanted = imported(saved);
        assertThat(DocumentWriter.write(got.document())).isEqualTo(DocumentWriter.write(wanted.document()));
        assertThat(notes(got)).isEqualTo(notes(wanted));
    }
}
