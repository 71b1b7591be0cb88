package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.editor.formats.ImportRefusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Reads files of source code, up to the limit of their size. */
public final class SourceFiles {
    /** The most characters of one text, and the most bytes of one file. */
    public static final int MAX_LENGTH = 2 << 20;

    private SourceFiles() {}

    public static byte[] bytesOf(Path file) throws BadFileException {
        try (InputStream in = FileFaults.open(file)) {
            byte[] bytes = in.readNBytes(MAX_LENGTH + 1);
            if (bytes.length > MAX_LENGTH) {
                throw new BadFileException(tooLarge().message().in(file));
            }
            return bytes;
        } catch (IOException e) {
            throw BadFileException.cannotRead(file, e);
        }
    }

    public static ImportRefusal tooLarge() {
        return CodeNotes.refusal(1, "too-large", MAX_LENGTH >> 20);
    }
}
