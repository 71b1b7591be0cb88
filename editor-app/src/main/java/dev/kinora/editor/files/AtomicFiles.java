package dev.kinora.editor.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Writes files whole or not at all: on any failure the old ones stay as they were, and nothing else is left behind.
 * Several files are {@linkplain #add added} as drafts and then {@linkplain #commit committed} together.
 */
public final class AtomicFiles implements AutoCloseable {
    /** Produces a file's bytes. It need not flush or close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Windows refuses to move a file while a virus scanner or an indexer has it open, which is for a moment. */
    private static final int MOVE_ATTEMPTS = 6;

    private static final Duration MOVE_PAUSE = Duration.ofMillis(50);

    private record Draft(Path draft, Path file) {}

    private final Deque<Draft> drafts = new ArrayDeque<>();

    /** The folders that were made for the drafts, innermost first. */
    private final Deque<Path> madeFolders = new ArrayDeque<>();

    /** Writes text as UTF-8. */
    public static void write(Path file, String text) throws BadFileException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    public static void write(Path file, Content content) throws BadFileException {
        try (AtomicFiles files = new AtomicFiles()) {
            files.add(file, content);
            files.commit();
        }
    }

    /** Makes missing folders, writes through a symbolic link, and keeps the old file's permissions. */
    public void add(Path file, Content content) throws BadFileException {
        try {
            if (!Files.exists(file)) {
                makeFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
                draft(file, content);
            } else if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            } else if (Files.isRegularFile(file)) {
                draft(file.toRealPath(), content);
            } else {
                // A pipe or device must be written to, not replaced.
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    private void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path outer = folder.getParent();
            if (outer != null) {
                makeFolder(outer);
            }
            Files.createDirectories(folder);
            madeFolders.push(folder);
        }
    }

    /** Discards each draft whose file holds the same bytes already. */
    public void dropUnchanged() throws IOException {
        for (Iterator<Draft> each = drafts.iterator(); each.hasNext(); ) {
            Draft next = each.next();
            if (Files.exists(next.file()) && Files.mismatch(next.draft(), next.file()) < 0) {
                Files.delete(next.draft());
                each.remove();
            }
        }
    }

    /** Puts the drafts in the places of their files. If one cannot go there, those before it are taken back. */
    public void commit() throws BadFileException {
        Deque<Draft> earlier = new ArrayDeque<>();
        for (Draft next = drafts.peek(); next != null; next = drafts.peek()) {
            Path copy = scratchBeside(next.file());
            try {
                if (drafts.size() > 1 && Files.exists(next.file())) {
                    Files.copy(next.file(), copy, StandardCopyOption.COPY_ATTRIBUTES);
                }
                putInPlace(next);
            } catch (IOException e) {
                drafts.add(new Draft(copy, next.file()));
                takeBack(earlier);
                throw cannotWrite(next.file(), e);
            }
            earlier.push(new Draft(copy, drafts.remove().file()));
        }
        madeFolders.clear();
        drafts.addAll(earlier);
        close();
    }

    private static void putInPlace(Draft draft) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                Files.move(
                        draft.draft(),
                        draft.file(),
                        StandardCopyOption.ATOMIC_MOVE,
                        StandardCopyOption.REPLACE_EXISTING);
                return;
            } catch (FileSystemException e) {
                if (attempt == MOVE_ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(MOVE_PAUSE.toNanos());
            }
        }
    }

    /** Restores the files from the copies of what they held. A file that has no copy is new, and is removed. */
    private static void takeBack(Deque<Draft> earlier) throws BadFileException {
        for (Draft old : earlier) {
            try {
                if (Files.exists(old.draft())) {
                    putInPlace(old);
                } else {
                    Files.delete(old.file());
                }
            } catch (IOException e) {
                throw cannotWrite(old.file(), e);
            }
        }
    }

    /** Removes the drafts that were not committed, and the folders that were made for them. */
    @Override
    public void close() throws BadFileException {
        for (Draft left = drafts.poll(); left != null; left = drafts.poll()) {
            try {
                Files.deleteIfExists(left.draft());
            } catch (IOException e) {
                throw cannotWrite(left.file(), e);
            }
        }
        for (Path folder = madeFolders.poll(); folder != null; folder = madeFolders.poll()) {
            try {
                Files.deleteIfExists(folder);
            } catch (IOException inUse) {
                // Something else has been put there meanwhile.
                madeFolders.clear();
            }
        }
    }

    /** Files.createTempFile would make a file that only its owner can read. */
    private static Path scratchBeside(Path file) {
        return file.resolveSibling(
                ".kinora-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    private void draft(Path file, Content content) throws IOException {
        Path draft = scratchBeside(file);
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            drafts.add(new Draft(draft, file));
            copyPermissions(file, draft);
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.writeTo(out);
            out.flush();
            channel.force(false);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (old != null && Files.exists(from)) {
            Files.setPosixFilePermissions(to, old.readAttributes().permissions());
        }
    }

    private static BadFileException cannotWrite(Path file, IOException cause) {
        return new BadFileException(
                FileFaults.reason(file, cause).coded("cannot-write").in(file));
    }
}
