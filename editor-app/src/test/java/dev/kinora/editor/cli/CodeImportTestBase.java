package dev.kinora.editor.cli;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A game's folder, whose source files are imported to a document in another part of it. */
abstract class CodeImportTestBase {
    @TempDir
    Path game;

    Path write(String path, String text) throws IOException {
        return write(path, text, StandardCharsets.UTF_8);
    }

    Path write(String path, String text, Charset encoding) throws IOException {
        return Files.write(inFolder(path), text.getBytes(encoding));
    }

    /** A path whose folder exists. */
    Path inFolder(String path) throws IOException {
        Path file = game.resolve(path);
        Files.createDirectories(file.getParent());
        return file;
    }

    Path output() {
        return game.resolve("design/anim/out.kinora.json");
    }

    Call importing(Path source, Object... flags) {
        return Call.of(Stream.concat(Stream.of("import", source, "-o", output(), "--force"), Stream.of(flags))
                .toArray());
    }

    Document imported(Path source, Object... flags) throws BadFileException {
        importing(source, flags).result();
        return DocumentFile.read(output()).document();
    }
}
