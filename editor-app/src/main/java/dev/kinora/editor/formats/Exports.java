package dev.kinora.editor.formats;

import dev.kinora.editor.assets.AssetPath;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.Diagnostic;
import dev.kinora.editor.files.RealPaths;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs exports. The caller has seen to it that the document has no error and the notes no refusal. */
public final class Exports {
    private Exports() {}

    /**
     * Writes all the export's files, or none: after a failure the old ones are as they were.
     *
     * @return a warning, if numbered files of an earlier export still lie among the new ones
     * @throws CancellationException if {@code progress} or the gate's last word stopped it
     */
    public static Optional<ExportNote> toFiles(Format format, ExportRequest request, Progress progress, WriteGate gate)
            throws BadFileException {
        Set<Path> art = artOf(request);
        Set<String> written = new HashSet<>();
        try (AtomicFiles files = new AtomicFiles()) {
            format.write(request, new Watched(progress) {
                @Override
                public void file(Path file, AtomicFiles.Content content) throws BadFileException {
                    gate.check(file);
                    if (art.contains(RealPaths.of(file))) {
                        throw refusal(file, "over-art");
                    }
                    files.add(file, content);
                    written.add(String.valueOf(file.getFileName()));
                }
            });
            if (!progress.reached(1, 1) || !gate.mayCommit()) {
                throw new CancellationException();
            }
            files.commit();
        } catch (IOException e) {
            throw new BadFileException(
                    Diagnostic.error(request.file(), "cannot-write", String.valueOf(e.getMessage())));
        }
        return format.seriesOf(request).flatMap(series -> leftovers(request.file(), series, written));
    }

    private static Optional<ExportNote> leftovers(Path file, Pattern series, Set<String> written) {
        // A folder that cannot be listed is no reason to fail an export that has been written.
        String[] names = file.toAbsolutePath().resolveSibling(".").toFile().list();
        List<String> left = Stream.ofNullable(names)
                .flatMap(Arrays::stream)
                .filter(series.asMatchPredicate())
                .filter(name -> !written.contains(name))
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        return left.stream()
                .findFirst()
                .map(first -> ExportNote.of(ExportNote.Weight.REMARK, "left-over", left.size(), first));
    }

    /** The pictures, atlases and fonts that the document draws from. */
    private static Set<Path> artOf(ExportRequest request) {
        Set<Path> art = new HashSet<>();
        for (String image : PicturePaths.all(request.document())) {
            String path = AssetPath.of(image).file();
            try {
                art.add(request.assets().folder().resolve(path));
            } catch (InvalidPathException e) {
                continue;
            }
            art.addAll(request.assets().sheetsOf(path));
        }
        return art.stream().filter(Files::exists).map(RealPaths::of).collect(Collectors.toSet());
    }

    /** Why a file is not written, in the words of the note with that code. */
    public static BadFileException refusal(Path file, String code) {
        return new BadFileException(Diagnostic.error(file, code, ExportWords.get("note." + code, Locale.getDefault())));
    }

    /** Writes the one file of a {@linkplain Format#isText() text} format to a stream. */
    public static void toStream(Format format, ExportRequest request, Progress progress, OutputStream out)
            throws BadFileException, IOException {
        format.write(request, new Watched(progress) {
            @Override
            public void file(Path file, AtomicFiles.Content content) throws IOException {
                content.writeTo(out);
                out.flush();
            }
        });
    }

    private abstract static class Watched implements ExportOutput {
        private final Progress progress;

        Watched(Progress progress) {
            this.progress = progress;
        }

        @Override
        public void progress(int done, int total) {
            if (!progress.reached(done, total)) {
                throw new CancellationException();
            }
        }
    }
}
