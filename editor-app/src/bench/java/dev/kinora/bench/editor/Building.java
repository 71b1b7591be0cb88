package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.editor.cli.Main;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.registry.Rerun;
import dev.kinora.editor.formats.registry.Reruns;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Exports a folder of copies of the popup sample as C++, by the wall clock and with each start of Java included. */
final class Building implements BenchmarkWork {
    private final Path folder = Scratch.folder();
    private final List<String> names = new ArrayList<>();
    private final boolean inOneCall;

    Building(int documents, boolean inOneCall) throws IOException, BadFileException {
        this.inOneCall = inOneCall;
        Path samples = Path.of("samples");
        try (Stream<Path> art = Files.walk(samples.resolve("art"))) {
            for (Path file : art.toList()) {
                Files.copy(file, folder.resolve(samples.relativize(file)));
            }
        }
        Document popup = DocumentFile.read(samples.resolve("popup.kinora.json")).document();
        for (int index = 0; index < documents; index++) {
            String name = "popup" + index;
            names.add(name);
            DocumentFile.write(
                    folder.resolve(name + ".kinora.json"),
                    Reruns.with(popup, new Rerun("cpp", name + ".h", null, Map.of())));
        }
    }

    @Override
    public double measure() throws IOException, InterruptedException {
        for (String name : names) {
            Files.deleteIfExists(folder.resolve(name + ".h"));
        }
        long start = System.nanoTime();
        if (inOneCall) {
            call("build", ".");
        } else {
            for (String name : names) {
                call("export", name + ".kinora.json", "--to", "cpp", "-o", name + ".h");
            }
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private void call(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        int status = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IOException(List.of(arguments) + " ended with status " + status);
        }
    }

    @Override
    public double[] sampleValues() throws IOException, InterruptedException {
        measure();
        double[] hashes = new double[names.size()];
        for (int index = 0; index < hashes.length; index++) {
            hashes[index] =
                    Files.readString(folder.resolve(names.get(index) + ".h")).hashCode();
        }
        return hashes;
    }
}
