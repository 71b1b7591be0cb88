package dev.kinora.editor.formats;

import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs exports. The caller has seen to it that the document has no error and the notes no refusal. */
public final class Exports {
    /** The words for the titles, options and notes of all formats. */
    public static final Texts TEXT = Texts.of(Exports.class);

    private Exports() {}

    /**
     * Writes all the export's files, or none: after a failure the old ones are as they were. The gate is asked
     * about any that the {@link ReplacementRule} spares.
     *
     * @return a warning, if numbered files of an earlier export still lie among the new ones
     * @throws CancellationException if {@code work} or the gate's last word stopped it
     */
    public static Optional<Message> toFiles(Format format, ExportRequest request, Work work, WritePermission gate)
            throws BadFileException {
        ReplacementRule rule = new ReplacementRule(format, request, gate);
        List<Path> foreseen = format.filesOf(request);
        for (Path file : foreseen) {
            rule.check(file);
        }
        List<FileInTheWay> allowed = rule.inTheWay(foreseen);
        if (!allowed.isEmpty()) {
            gate.allowReplacing(allowed);
        }
        Set<Path> written = new LinkedHashSet<>();
        try (AtomicFiles files = new AtomicFiles()) {
            format.write(request, new ExportOutput(work, (file, content) -> {
                rule.check(file);
                files.add(file, content);
                written.add(file);
            }));
            // Further pages of a sheet, and files that have appeared or changed during a long export.
            List<FileInTheWay> others = new ArrayList<>(rule.inTheWay(written));
            others.removeAll(new HashSet<>(allowed));
            if (!others.isEmpty()) {
                gate.allowReplacing(others);
            }
            work.reach(1);
            if (!gate.mayCommit()) {
                throw new CancellationException();
            }
            if (gate.sparesUnchanged()) {
                files.dropUnchanged();
            }
            files.commit();
        } catch (IOException e) {
            throw new BadFileException(request.file(), "cannot-write", String.valueOf(e.getMessage()));
        }
        return format.seriesOf(request).flatMap(series -> leftovers(request.file(), series, written));
    }

    private static Optional<Message> leftovers(Path file, Pattern series, Set<Path> written) {
        // A folder that cannot be listed is no reason to fail an export that has been written.
        String[] names = file.toAbsolutePath().resolveSibling(".").toFile().list();
        List<String> left = Stream.ofNullable(names)
                .flatMap(Arrays::stream)
                .filter(series.asMatchPredicate())
                .filter(name -> !written.contains(file.resolveSibling(name)))
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        return left.stream()
                .findFirst()
                .map(first -> TEXT.warning("left-over", left.size(), first).in(file));
    }

    /** Why a file is not written, in the words of the note with that code. */
    public static BadFileException refusal(Path file, String code) {
        return new BadFileException(TEXT.error(code).in(file).advising(TEXT.remark("advice.rename")));
    }

    /** Writes the one file of a {@linkplain Format#isText() text} format to a stream. */
    public static void toStream(Format format, ExportRequest request, Work work, OutputStream out)
            throws BadFileException, IOException {
        format.write(request, new ExportOutput(work, (file, content) -> {
            content.writeTo(out);
            out.flush();
        }));
    }
}
