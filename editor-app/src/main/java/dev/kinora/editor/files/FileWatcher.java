package dev.kinora.editor.files;

import dev.kinora.editor.work.Background;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports files that have been written, made or removed. Its thread sleeps until the system says so. */
public final class FileWatcher implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(FileWatcher.class.getName());
    /** A program saves in several steps, so a report waits until the folders have been quiet this long. */
    private static final long QUIET_MILLIS = 120;

    private final Consumer<Set<Path>> changed;
    private final Map<Path, WatchKey> folders = new HashMap<>();
    private Set<Path> files = new HashSet<>();
    private @Nullable WatchService service;

    /** The listener gets the changed files, on the watcher's thread. */
    public FileWatcher(Consumer<Set<Path>> changed) {
        this.changed = changed;
    }

    /**
     * Watches these absolute paths in place of the earlier ones. They need not exist, nor need their folders. One that is
     * a folder itself changes when something in it comes or goes.
     */
    public synchronized void watch(Set<Path> wanted) {
        files = new HashSet<>(wanted);
        // A folder may come or go before the one around it is watched, and nothing would tell of that.
        Set<Path> watched;
        do {
            watched = nearestFolders();
            watchFolders(watched);
        } while (!watched.equals(nearestFolders()));
    }

    private Set<Path> nearestFolders() {
        return files.stream().flatMap(file -> nearestFolder(file).stream()).collect(Collectors.toSet());
    }

    private void watchFolders(Set<Path> needed) {
        folders.entrySet().removeIf(folder -> {
            if (!needed.contains(folder.getKey())) {
                folder.getValue().cancel();
            }
            return !folder.getValue().isValid();
        });
        needed.forEach(this::register);
    }

    /** Watches one more path. */
    public synchronized void add(Path wanted) {
        if (files.add(wanted)) {
            nearestFolder(wanted).ifPresent(this::register);
        }
    }

    private void register(Path folder) {
        try {
            folders.put(
                    folder,
                    folder.register(
                            service(),
                            StandardWatchEventKinds.ENTRY_CREATE,
                            StandardWatchEventKinds.ENTRY_MODIFY,
                            StandardWatchEventKinds.ENTRY_DELETE));
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Cannot watch " + folder + ": " + e.getMessage());
        }
    }

    private static Optional<Path> nearestFolder(Path file) {
        return Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(Files::isDirectory)
                .findFirst();
    }

    private WatchService service() throws IOException {
        if (service == null) {
            WatchService opened = FileSystems.getDefault().newWatchService();
            Background.after(0, () -> listen(opened));
            service = opened;
        }
        return service;
    }

    private void listen(WatchService opened) {
        try {
            while (true) {
                Set<Path> touched = new HashSet<>();
                for (WatchKey key = opened.take();
                        key != null;
                        key = touched.isEmpty() ? null : opened.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) {
                    touched.addAll(concerned(key));
                }
                if (!touched.isEmpty()) {
                    changed.accept(touched);
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException e) {
            LOG.log(System.Logger.Level.DEBUG, "Stopped watching files");
        }
    }

    private synchronized Set<Path> concerned(WatchKey key) {
        List<WatchEvent<?>> events = key.pollEvents();
        boolean folderGone = !key.reset();
        Set<Path> concerned = new HashSet<>();
        // Links give one folder several names, which share a key.
        folders.forEach((folder, itsKey) -> {
            if (itsKey.equals(key)) {
                files.stream()
                        .filter(file -> folderGone ? file.startsWith(folder) : concerns(events, folder, file))
                        .forEach(concerned::add);
            }
        });
        if (!concerned.isEmpty()) {
            // A folder on the way to a file may have come or gone.
            watch(files);
        }
        return concerned;
    }

    private static boolean concerns(List<WatchEvent<?>> events, Path folder, Path file) {
        // An overflow names no file, and so concerns the whole folder.
        return events.stream()
                .anyMatch(event -> file.startsWith(event.context() instanceof Path name ? folder.resolve(name) : folder)
                        || (file.equals(folder) && !event.kind().equals(StandardWatchEventKinds.ENTRY_MODIFY)));
    }

    @Override
    public synchronized void close() {
        files.clear();
        folders.clear();
        try {
            if (service != null) {
                service.close();
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Could not stop watching files: " + e.getMessage());
        }
        service = null;
    }
}
