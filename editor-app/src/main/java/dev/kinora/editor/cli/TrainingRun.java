package dev.kinora.editor.cli;

import dev.kinora.editor.ui.TrainingApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Does a little of everything that people wait for. The build runs it while Java lists the classes that it loads, and
 * the launcher's class-data archive holds those.
 */
final class TrainingRun {
    private TrainingRun() {}

    /** Takes the folder of the samples, and writes into the current one. */
    public static void main(String[] arguments) throws IOException {
        Main.setUpProcess();
        Path samples = Path.of(arguments[0]);
        try (Stream<Path> files = Files.list(samples)) {
            List<String> documents = files.map(Path::toString)
                    .filter(name -> name.endsWith(".kinora.json"))
                    .toList();
            call(Stream.concat(Stream.of("check"), documents.stream()).toArray(String[]::new));
        }
        String popup = samples.resolve("popup.kinora.json").toString();
        call("trace", popup, "--seek", "1");
        call("export", popup, "--to", "json", "-o", "popup.json");
        call("export", popup, "--to", "cpp", "-o", "popup.h");
        call("import", "popup.h", "-o", "popup.kinora.json");
        call("render", popup, "--frame", "20", "--scale", "0.1", "-o", "popup.png");
        // Last, because it fails on a machine that cannot draw text.
        TrainingApp.run();
        System.exit(ExitStatus.DONE);
    }

    private static void call(String... arguments) {
        if (Main.run(Terminal.ofProcess(), arguments) != ExitStatus.DONE) {
            throw new IllegalStateException(List.of(arguments) + " failed");
        }
    }
}
