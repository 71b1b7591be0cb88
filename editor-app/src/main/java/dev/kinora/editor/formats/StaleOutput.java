package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.work.Work;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Compares what an export would write with the files that are there. It writes nothing. */
public final class StaleOutput {
    private StaleOutput() {}

    /** The first file that is missing or differs. The export stops there, so a stale GIF is not painted to its end. */
    public static Optional<Path> of(Format format, ExportRequest request, Work work, WritePermission permission)
            throws BadFileException {
        try {
            format.write(request, new ExportOutput(work, (file, content) -> {
                permission.check(file);
                if (!Files.isRegularFile(file)) {
                    throw new Differs(file);
                }
                try (Comparison comparison = new Comparison(file, format.isText())) {
                    content.writeTo(comparison);
                    comparison.expect(Comparison.END);
                }
            }));
            return Optional.empty();
        } catch (Differs stale) {
            return Optional.of(stale.file);
        } catch (IOException e) {
            throw BadFileException.cannotRead(request.file(), e);
        }
    }

    /** Unchecked, so that no format takes it for a failure to write. */
    private static final class Differs extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Path file;

        Differs(Path file) {
            this.file = file;
        }
    }

    private static final class Comparison extends OutputStream {
        static final int END = -1;

        private final Path file;
        private final boolean isText;
        private final InputStream existing;

        Comparison(Path file, boolean isText) throws IOException {
            this.file = file;
            this.isText = isText;
            existing = new BufferedInputStream(Files.newInputStream(file));
        }

        @Override
        public void write(int value) throws IOException {
            expect(value & 0xff);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int at = offset; at < offset + length; at++) {
                write(bytes[at]);
            }
        }

        void expect(int value) throws IOException {
            int found = existing.read();
            // Git on Windows checks text out with CRLF, which does not make it stale.
            if (isText && value == '\n' && found == '\r') {
                found = existing.read();
            }
            if (found != value) {
                throw new Differs(file);
            }
        }

        @Override
        public void close() throws IOException {
            existing.close();
        }
    }
}
