package dev.kinora.bench.editor;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.CpuClock;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a file and turns it into bytes again. The cost is the mean in milliseconds. */
final class Opening implements BenchmarkWork {
    private static final ObjectMapper JACKSON = new ObjectMapper();
    private static final long WARM_UP_BYTES = 40_000_000;
    private static final long BYTES_PER_ROUND = 8_000_000;

    @FunctionalInterface
    private interface RoundTrip {
        byte[] of(Path file) throws IOException, BadFileException;
    }

    private final Path file = Scratch.folder().resolve("lanes.kinora.json");
    private final RoundTrip roundTrip;
    private final long runs;

    private Opening(Document document, RoundTrip roundTrip) throws IOException, BadFileException {
        this.roundTrip = roundTrip;
        long size = Files.size(Files.writeString(file, DocumentWriter.write(document)));
        file.toFile().deleteOnExit();
        runs = Math.max(1, BYTES_PER_ROUND / size);
        for (long read = 0; read < WARM_UP_BYTES; read += size) {
            roundTrip.of(file);
        }
    }

    /** As the editor opens a file, with the search for errors, and saves it. */
    static Opening byKinora(Document document) throws IOException, BadFileException {
        return new Opening(document, file -> {
            DocumentFile read = DocumentFile.read(file);
            if (!read.errors().isEmpty()) {
                throw new IllegalStateException(file + " has errors");
            }
            return DocumentWriter.write(read.document()).getBytes(StandardCharsets.UTF_8);
        });
    }

    static Opening byJackson(Document document) throws IOException, BadFileException {
        return new Opening(document, file -> JACKSON.writeValueAsBytes(JACKSON.readTree(Files.readAllBytes(file))));
    }

    @Override
    public double measure() throws IOException, BadFileException {
        long start = CpuClock.nanos();
        for (long run = 0; run < runs; run++) {
            roundTrip.of(file);
        }
        return (CpuClock.nanos() - start) / 1e6 / runs;
    }

    @Override
    public double[] sampleValues() throws IOException, BadFileException {
        return new double[] {JACKSON.readTree(roundTrip.of(file)).hashCode()};
    }
}
