package dev.kinora.editor.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all: on any failure the old file stays as it was, and nothing else is left behind. */
public final class AtomicFiles {
    /** Produces a file's bytes. It need not flush or close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** Writes text as UTF-8. */
    public static void write(Path file, String text) throws BadFileException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Makes missing folders, writes through a symbolic link, and keeps the old file's permissions. */
    public static void write(Path file, Content content) throws BadFileException {
        try {
            if (!Files.exists(file)) {
                Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
                if (!Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
                replace(file, content);
            } else if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A pipe or device must be written to, not replaced.
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw new BadFileException(Diagnostic.error(file, "cannot-write", FileFaults.reason(file, e)));
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        // Files.createTempFile would make a file that only its owner can read.
        Path draft = file.resolveSibling(
                ".kinora-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                copyPermissions(file, draft);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(false);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (old != null && Files.exists(from)) {
            Files.setPosixFilePermissions(to, old.readAttributes().permissions());
        }
    }
}
