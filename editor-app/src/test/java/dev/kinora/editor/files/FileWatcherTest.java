package dev.kinora.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileWatcherTest {
    @TempDir
    Path folder;

    private final BlockingQueue<Set<Path>> reports = new LinkedBlockingQueue<>();

    @Test
    void reportsAWatchedFileThatIsReplacedAndNoOther() throws Exception {
        Path file = Files.writeString(folder.resolve("a.png"), "old");
        try (FileWatcher watcher = new FileWatcher(reports::add)) {
            watcher.watch(Set.of(file, folder.resolve("still.png")));
            Files.writeString(folder.resolve("other.png"), "new");
            AtomicFiles.write(file, "new");
            assertThat(reports.poll(30, TimeUnit.SECONDS)).containsExactly(file);
        }
    }

    @Test
    void reportsAFileThatReturnsAfterItsFolderWentToo() throws Exception {
        Path file = folder.resolve("anim/a.json");
        AtomicFiles.write(file, "old");
        try (FileWatcher watcher = new FileWatcher(reports::add)) {
            watcher.add(file);
            for (Path gone : List.of(file, file.getParent())) {
                Files.delete(gone);
                assertThat(reports.poll(30, TimeUnit.SECONDS)).containsExactly(file);
            }
            AtomicFiles.write(file, "new");
            assertThat(reports.poll(30, TimeUnit.SECONDS)).containsExactly(file);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void reportsAFileUnderEachNameOfItsFolder() throws Exception {
        Path real = Files.createDirectory(folder.resolve("real"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        Set<Path> names = Set.of(real.resolve("a.png"), link.resolve("a.png"));
        try (FileWatcher watcher = new FileWatcher(reports::add)) {
            watcher.watch(names);
            Files.writeString(real.resolve("a.png"), "new");
            assertThat(reports.poll(30, TimeUnit.SECONDS)).isEqualTo(names);
        }
    }

    @Test
    void reportsAFolderInWhichAFileAppears() throws Exception {
        try (FileWatcher watcher = new FileWatcher(reports::add)) {
            watcher.add(folder);
            Files.writeString(folder.resolve("new.png"), "new");
            assertThat(reports.poll(30, TimeUnit.SECONDS)).containsExactly(folder);
        }
    }

    @Test
    void reportsAFileWhoseFolderDidNotExist() throws Exception {
        Path file = folder.resolve("art/hero/a.png");
        try (FileWatcher watcher = new FileWatcher(reports::add)) {
            watcher.watch(Set.of(file));
            AtomicFiles.write(file, "new");
            assertThat(reports.poll(30, TimeUnit.SECONDS)).containsExactly(file);
        }
    }
}
