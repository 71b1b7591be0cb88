package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says which of the files that are already there one export may replace. It judges a link by what it leads to. */
final class ReplacementRule {
    private final Format format;
    private final ExportRequest request;
    private final WritePermission gate;
    private final Set<Path> drawnArt;
    private @Nullable Set<Path> listedArt;

    ReplacementRule(Format format, ExportRequest request, WritePermission gate) {
        this.format = format;
        this.request = request;
        this.gate = gate;
        drawnArt = ArtFiles.drawnBy(request.document(), request.assets());
    }

    /** Refuses a file that is never replaced, whatever the user says. */
    void check(Path file) throws BadFileException {
        gate.check(file);
        if (drawnArt.contains(RealPaths.of(file))) {
            throw Exports.refusal(file, "over-art");
        }
    }

    /** Those of the files that are replaced only with the user's leave. */
    List<FileInTheWay> inTheWay(Collection<Path> files) throws BadFileException {
        List<FileInTheWay> found = new ArrayList<>();
        for (Path file : files) {
            try {
                reasonToSpare(file).ifPresent(reason -> found.add(new FileInTheWay(file, reason)));
            } catch (IOException e) {
                throw BadFileException.cannotRead(file, e);
            }
        }
        return found;
    }

    private Optional<String> reasonToSpare(Path file) throws IOException {
        Path real = RealPaths.of(file);
        // A pipe or a device is written to and not replaced, and reading it would block.
        if (!Files.isRegularFile(real)) {
            return Optional.empty();
        }
        boolean named = gate.isFileNamed() && file.equals(request.file());
        if (format.recognises(real) || (named && Files.size(real) == 0)) {
            return Optional.empty();
        }
        if (FileContents.isDocument(real)) {
            return Optional.of("over-other-document");
        }
        if (FileContents.isHandWrittenSource(real)) {
            return Optional.of("over-source");
        }
        if (listedArt().contains(real)) {
            return Optional.of("over-listed-art");
        }
        return named || format.claims(request, file) ? Optional.empty() : Optional.of("over-unnamed");
    }

    /** It may take a walk through folders, which most exports can do without. */
    private Set<Path> listedArt() {
        if (listedArt == null) {
            listedArt = ArtFiles.listedBy(request.document(), request.assets());
        }
        return listedArt;
    }
}
