package dev.kinora.editor.files;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.SizeLimits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Copies of unsaved work, one for each editor. An editor locks its own for as long as it runs, and the system lifts the
 * lock however the editor ends: so a copy that can be locked was left behind.
 */
public final class RecoveryFolder {
    private static final String COPY = "work.kinora.json";
    private static final String ORIGIN = "origin.properties";
    private static final String LOCK = "lock";
    /** Closing a second channel to a file would lift this process's lock on it, so no second one is opened. */
    private static final Set<Path> LOCKED_HERE = ConcurrentHashMap.newKeySet();

    private final Path folder;

    public RecoveryFolder(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /** A new, empty place for this editor's copy. */
    public Place claimNew() throws IOException {
        Path place = Files.createTempDirectory(Files.createDirectories(folder), "editor-");
        return lock(place).orElseThrow(() -> new IOException("cannot lock " + place));
    }

    /** The copies that editors have left behind, newest first. Close or discard each. */
    public List<Place> claimLeftBehind() throws IOException {
        List<Place> left = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> places = Files.list(folder)) {
                for (Path place :
                        places.filter(each -> Files.exists(each.resolve(COPY))).toList()) {
                    lock(place).ifPresent(left::add);
                }
            }
        }
        left.sort(Comparator.comparing(Place::writtenAt).reversed());
        return left;
    }

    private static Optional<Place> lock(Path place) throws IOException {
        if (!LOCKED_HERE.add(place)) {
            return Optional.empty();
        }
        Place claimed = new Place(
                place, FileChannel.open(place.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        if (claimed.lock.tryLock() == null) {
            claimed.close();
            return Optional.empty();
        }
        return Optional.of(claimed);
    }

    /** One editor's copy, locked. */
    public static final class Place implements Closeable {
        private final Path place;
        private final FileChannel lock;

        private Place(Path place, FileChannel lock) {
            this.place = place;
            this.lock = lock;
        }

        public void write(Document document, Origin origin, SizeLimits limits) throws IOException, BadFileException {
            Properties values = new Properties();
            values.setProperty("name", origin.name());
            values.setProperty("folder", origin.folder().toString());
            values.setProperty("file", Objects.toString(origin.file(), ""));
            AtomicFiles.write(place.resolve(ORIGIN), out -> values.store(out, null));
            DocumentFile.write(copy(), document, limits);
        }

        /** The copy, which is an ordinary document whose paths start from its origin's folder. */
        public Path copy() {
            return place.resolve(COPY);
        }

        public Instant writtenAt() {
            return Instant.ofEpochMilli(copy().toFile().lastModified());
        }

        public Origin origin() throws IOException {
            Properties values = new Properties();
            try (InputStream in = Files.newInputStream(place.resolve(ORIGIN))) {
                values.load(in);
            }
            String file = values.getProperty("file", "");
            return new Origin(
                    values.getProperty("name", COPY),
                    Path.of(values.getProperty("folder", "")),
                    file.isEmpty() ? null : Path.of(file));
        }

        /** Removes the copy and its place. */
        public void discard() throws IOException {
            Files.deleteIfExists(copy());
            close();
            try (Stream<Path> rest = Files.list(place)) {
                for (Path file : rest.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(place);
        }

        /** Leaves the copy for a later start. */
        @Override
        public void close() throws IOException {
            lock.close();
            LOCKED_HERE.remove(place);
        }
    }
}
