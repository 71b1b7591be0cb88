package dev.kinora.editor.formats;

import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.Diagnostic;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;

/** Runs exports. The caller has seen to it that the document has no error and the notes no refusal. */
public final class Exports {
    private Exports() {}

    /**
     * Writes all the export's files, or none: after a failure the old ones are as they were.
     *
     * @throws CancellationException if {@code progress} stopped it
     */
    public static void toFiles(Format format, ExportRequest request, Progress progress) throws BadFileException {
        try (AtomicFiles files = new AtomicFiles()) {
            format.write(request, new Watched(progress) {
                @Override
                public void file(Path file, AtomicFiles.Content content) throws BadFileException {
                    files.add(file, content);
                }
            });
            files.commit();
        } catch (IOException e) {
            throw new BadFileException(
                    Diagnostic.error(request.file(), "cannot-write", String.valueOf(e.getMessage())));
        }
    }

    /** Writes the one file of a {@linkplain Format#isText() text} format to a stream. */
    public static void toStream(Format format, ExportRequest request, Progress progress, OutputStream out)
            throws BadFileException, IOException {
        format.write(request, new Watched(progress) {
            @Override
            public void file(Path file, AtomicFiles.Content content) throws IOException {
                content.writeTo(out);
                out.flush();
            }
        });
    }

    private abstract static class Watched implements ExportOutput {
        private final Progress progress;

        Watched(Progress progress) {
            this.progress = progress;
        }

        @Override
        public void progress(int done, int total) {
            if (!progress.reached(done, total)) {
                throw new CancellationException();
            }
        }
    }
}
