package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built jar in a real window. Monocle cannot show what a window manager does to one. */
@EnabledOnOs(OS.LINUX)
class SmokeIT {
    @TempDir
    Path folder;

    private final Deque<Process> started = new ArrayDeque<>();
    private String display = "";

    @AfterEach
    void endProcesses() throws InterruptedException {
        for (Process process : started) {
            process.destroy();
            process.waitFor(30, TimeUnit.SECONDS);
        }
    }

    private static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(directory -> Files.isExecutable(Path.of(directory, program)));
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.endsWith("DISPLAY"));
        if (!display.isEmpty()) {
            builder.environment().put("DISPLAY", display);
        }
        started.push(builder.redirectError(folder.resolve(Path.of(command[0]).getFileName() + ".log")
                        .toFile())
                .start());
        return started.peek();
    }

    private Process kinora() throws IOException {
        return start(
                "env",
                "JAVA_HOME=" + System.getProperty("java.home"),
                "KINORA_OPTS=-Duser.home=" + folder,
                Path.of("target/kinora").toAbsolutePath().toString());
    }

    private String xdotool(String... arguments) throws IOException {
        Process process =
                start(Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toArray(String[]::new));
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    }

    private String waitFor(Predicate<String> answer, String... question) throws IOException, InterruptedException {
        String given = xdotool(question);
        while (!answer.test(given)) {
            Thread.sleep(200);
            given = xdotool(question);
        }
        return given;
    }

    @Test
    @Timeout(180)
    void theLauncherOpensASampleAtItsFullSizeFromAnyFolderAndQuitsCleanly() throws Exception {
        Assumptions.assumeTrue(Stream.of("Xvfb", "openbox", "xdotool").allMatch(SmokeIT::isInstalled));
        display = ":"
                + start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24")
                        .inputReader(StandardCharsets.UTF_8)
                        .readLine();
        start("openbox");
        waitFor(desktops -> !desktops.isEmpty(), "get_num_desktops");

        Process editor = kinora();
        String window = waitFor(found -> !found.isEmpty(), "search", "--onlyvisible", "--name", "popup.kinora.json");
        waitFor(geometry -> geometry.contains("1440x900"), "getwindowgeometry", window);
        xdotool("windowactivate", "--sync", window, "key", "ctrl+n");
        waitFor(title -> title.startsWith("untitled"), "getwindowname", window);
        xdotool("key", "ctrl+q");

        assertThat(editor.waitFor()).isZero();
        assertThat(folder.resolve(".kinora/settings.properties")).content().contains("window.width=1440");
        assertThat(folder.resolve(".kinora/faults.log")).doesNotExist();
        assertThat(folder.resolve("env.log"))
                .content()
                .doesNotContain("Exception", "CssStyleHelper", "Unsupported JavaFX");
    }

    @Test
    @Timeout(120)
    void withNoDisplayItPointsToTheSubcommands() throws Exception {
        assertThat(kinora().waitFor()).isEqualTo(2);
        assertThat(folder.resolve("env.log"))
                .content()
                .contains("needs a display", "check, trace")
                .doesNotContain("\tat ");
    }
}
