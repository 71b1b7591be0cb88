package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** A folder that holds the stand-ins for the engine, in which exported code is compiled and run. */
record Toolchain(Path folder) {
    static final Path STAND_INS =
            Path.of("src/test/resources/dev/kinora/editor/formats/code").toAbsolutePath();

    /** Skips the test where the program is absent. */
    static void require(String program) {
        Assumptions.assumeTrue(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(place -> Files.isExecutable(Path.of(place, program))),
                program + " is not installed");
    }

    Path write(String name, CharSequence text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** Compiles a program with every warning as an error, and runs it. */
    List<String> runCpp(CharSequence source) throws IOException, InterruptedException {
        return runCpp("c++11", source);
    }

    List<String> runCpp(String standard, CharSequence source) throws IOException, InterruptedException {
        write("main.cpp", source);
        run(
                "g++",
                "-std=" + standard,
                "-pedantic",
                "-Wall",
                "-Wextra",
                "-Wno-unused-parameter",
                "-Werror",
                // Code for unwinding is much of what the compiler makes, and many games are built without it.
                "-fno-exceptions",
                "-fno-asynchronous-unwind-tables",
                "-pipe",
                "-I" + STAND_INS,
                "main.cpp",
                "-o",
                "main");
        return run(folder.resolve("main").toString());
    }

    /** The lines printed by a command, which must succeed. */
    List<String> run(String... command) throws IOException, InterruptedException {
        Path errors = folder.resolve("errors.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        return output.lines().toList();
    }
}
