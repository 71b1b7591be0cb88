package dev.kinora.editor.cli;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.FileInTheWay;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.WritePermission;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.editor.work.Cancelling;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However an export of several files ends early, the folder is as it was. */
class InterruptedExportTest {
    @TempDir
    Path folder;

    private Path document;
    private Path out;

    @BeforeEach
    void layOutOldFiles() throws IOException {
        document = Pictures.document(folder, "{'id': 'a', 'kind': 'rect', 'size': [9, 9]}", track("a", move(0.1)));
        out = Files.createDirectory(folder.resolve("out"));
        Files.writeString(out.resolve("0.png"), "old");
        Files.writeString(out.resolve("2.png"), "old");
    }

    private void assertUntouched(String... others) {
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder(Stream.concat(Stream.of("0.png", "2.png"), Stream.of(others))
                        .toArray(String[]::new));
        assertThat(out.resolve("0.png")).hasContent("old");
        assertThat(out.resolve("2.png")).hasContent("old");
    }

    private void export(Format format, String name, Work work, WritePermission gate) throws BadFileException {
        Exports.toFiles(
                format,
                new ExportRequest(
                        DocumentFile.read(document).document(),
                        null,
                        new Assets(folder),
                        out.resolve(name),
                        Values.NONE),
                work,
                gate);
    }

    @ParameterizedTest
    @CsvSource({"png, %d.png", "gif, 0.png", "sheet, 0.plist", "png, new/deep/%d.png"})
    void cancelledAtAnyStep(String id, String name) throws BadFileException {
        Format format = Formats.named(id).orElseThrow();
        AtomicInteger steps = new AtomicInteger();
        WritePermission forced = new WritePermission() {
            @Override
            public void check(Path file) {}

            @Override
            public void allowReplacing(List<FileInTheWay> files) {}
        };
        export(format, "../whole/x", Work.watched(work -> steps.incrementAndGet()), forced);
        assertThat(steps.get()).isGreaterThan(4);

        for (int allowed = 0; allowed < steps.get(); allowed++) {
            Work work = Cancelling.after(allowed);
            assertThatThrownBy(() -> export(format, name, work, forced)).isInstanceOf(CancellationException.class);
            assertUntouched();
        }
    }

    @Test
    void aFileThatCannotBeWritten() throws IOException {
        Files.createDirectory(out.resolve("4.png"));

        Call call = Call.of("render", document, "-o", out.resolve("%d.png"));

        assertThat(call.err()).contains("4.png", "cannot-write");
        assertUntouched("4.png");
    }

    @Test
    void aFaultWhileTheFilesAreBeingPutInPlace() {
        WritePermission blockingTheFifth = new WritePermission() {
            @Override
            public void check(Path file) {}

            @Override
            public boolean mayCommit() {
                return out.resolve("4.png/inside").toFile().mkdirs();
            }
        };

        assertThatThrownBy(() -> export(Formats.PNG, "%d.png", Work.unlimited(), blockingTheFifth))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("4.png");
        assertUntouched("4.png");
    }

    /** The signal is TERM, which ends Java as Ctrl+C does: a build in the background hands down a deafness to INT. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(120)
    void aSignal() throws Exception {
        Path log = folder.resolve("log");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "render",
                        document.toString(),
                        "--last=90000",
                        "--output=" + out.resolve("%d.png"))
                .redirectError(log.toFile())
                .start();
        try {
            while (out.toFile().list().length < 20) {
                assertThat(process.waitFor(10, TimeUnit.MILLISECONDS))
                        .as("ended by itself")
                        .isFalse();
            }
            process.toHandle().destroy();
            assertThat(process.waitFor()).isEqualTo(143);
        } finally {
            process.destroyForcibly();
        }

        assertUntouched();
        assertThat(log).content().contains("kinora: cancelled").doesNotContain("%", "Exception");
    }
}
