package dev.kinora.editor.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteSparesTheOldFileAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");

        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": error cannot-write: No space left on device");

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writesThroughALinkAndKeepsPermissions() throws IOException, BadFileException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);

        AtomicFiles.write(link, "né");

        assertThat(link).isSymbolicLink();
        assertThat(Files.readString(file)).isEqualTo("né");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void namesAFileThatStandsWhereAFolderShould() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");

        assertThatThrownBy(() -> AtomicFiles.write(file.resolve("b.json"), "new"))
                .hasMessageContaining(file + " is a file, not a folder");
    }

    @Test
    void wordsADeniedPermission() {
        assertThat(FileFaults.reason(folder.resolve("a"), new AccessDeniedException("a"))
                        .text())
                .isEqualTo("permission is denied");
    }

    @Test
    void filesThatAreNotCommittedLeaveNoTrace() throws Exception {
        Path old = Files.writeString(folder.resolve("old.txt"), "old");

        try (AtomicFiles files = new AtomicFiles()) {
            files.add(old, out -> out.write('x'));
            files.add(folder.resolve("new.txt"), out -> out.write('y'));
        }

        assertThat(folder.toFile().list()).containsExactly("old.txt");
        assertThat(old).hasContent("old");
    }
}
