package dev.kinora.editor.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The path from a document to a running program, with the built jar and the commands that the manual gives. */
class PlayPopupIT {
    private static final String JAR = "target/kinora.jar";

    @TempDir
    Path folder;

    @Test
    void theSampleProgramPlaysTheExportedPopup() throws IOException, InterruptedException {
        String export = folder.resolve("popup.actions.json").toString();
        java("-jar", JAR, "export", "../samples/popup.kinora.json", "--to", "json", "-o", export);
        List<String> lines = java("-cp", JAR, "../samples/PlayPopup.java", export);
        assertThat(lines)
                .filteredOn(line -> line.startsWith("star"))
                .containsExactly("star on star1", "star on star2", "star on star3");
        assertThat(lines).contains("sound art/popup/fanfare.wav");
        assertThat(lines).last().isEqualTo("panel scale 1.0");
        assertThat(lines.stream().filter(line -> line.startsWith("panel")).distinct())
                .hasSizeGreaterThan(10);
    }

    private List<String> java(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Path output = folder.resolve("output.txt");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("ended").isTrue();
        } finally {
            process.destroy();
        }
        assertThat(process.exitValue()).as(Files.readString(output)).isZero();
        return Files.readAllLines(output);
    }
}
