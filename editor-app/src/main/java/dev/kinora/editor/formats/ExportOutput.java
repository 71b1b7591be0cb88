package dev.kinora.editor.formats;

import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.work.Work;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Where a format puts its result. No file shows until the whole export has succeeded. */
public record ExportOutput(Work work, Sink sink) {
    @FunctionalInterface
    public interface Sink {
        void write(Path file, AtomicFiles.Content content) throws BadFileException, IOException;
    }

    /** Writes the request's own file, or one beside it. */
    public void file(Path file, AtomicFiles.Content content) throws BadFileException, IOException {
        sink.write(file, content);
    }

    /**
     * Tells how far the work is. Call it for each frame or other step of long work.
     *
     * @throws CancellationException if the user has had enough; let it pass
     */
    public void progress(int done, int total) {
        work.reach(done / (double) Math.max(1, total));
    }

    public void text(Path file, String text) throws BadFileException, IOException {
        file(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
