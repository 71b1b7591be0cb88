package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.ArtFiles;
import dev.kinora.editor.formats.ExportRefusal;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.FileInTheWay;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.StaleOutput;
import dev.kinora.editor.formats.WritePermission;
import dev.kinora.editor.formats.registry.Rerun;
import dev.kinora.editor.formats.registry.Reruns;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs the saved exports of one document after another. A fault in one is reported, and the rest go on. */
final class Build {
    private enum Outcome {
        WRITTEN("written"),
        STALE("stale"),
        FRESH("up to date"),
        FAILED("failed");

        private final String words;

        Outcome(String words) {
            this.words = words;
        }
    }

    /** One entry of a document's {@code editor.exports}. */
    private record Source(Path document, int index) {}

    private final BuildScope scope;
    private final boolean checkOnly;
    private final boolean strict;
    private final Terminal terminal;
    private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);

    /** By the real path of each output, so that two exports never take turns at one file. */
    private final Map<Path, Source> sources = new HashMap<>();

    Build(BuildScope scope, boolean checkOnly, boolean strict, Terminal terminal) {
        this.scope = scope;
        this.checkOnly = checkOnly;
        this.strict = strict;
        this.terminal = terminal;
    }

    /** {@code reading} hears of the document and each file of its art, before they are read. */
    void run(Path document, Consumer<Path> reading) throws IOException {
        forget(document);
        reading.accept(document);
        try {
            DocumentFile file = DocumentFile.read(document);
            List<Rerun> exports = Reruns.of(file.document());
            if (exports.size() > Reruns.MOST) {
                throw new BadFileException(
                        document, "too-large", "it has more saved exports than the limit of " + Reruns.MOST);
            }
            if (!exports.isEmpty()) {
                Assets assets = new Assets(file.folder()).scaledFor(file.document());
                ArtFiles.namedBy(file.document(), assets).forEach(reading);
                DocumentInput.check(file, assets, strict, terminal);
                for (int index = 0; index < exports.size(); index++) {
                    count(export(file, assets, exports.get(index), new Source(document, index)));
                }
            }
        } catch (BadFileException e) {
            terminal.report(e.message());
            count(Outcome.FAILED);
        } catch (FaultyDocumentException reported) {
            count(Outcome.FAILED);
        }
    }

    /** Frees the outputs of a document for others. */
    void forget(Path document) {
        sources.values().removeIf(source -> source.document().equals(document));
    }

    /** Prints the counts since the last call, and returns whether all went well. */
    boolean conclude() throws IOException {
        terminal.conclude(
                counts.isEmpty()
                        ? "no saved exports: tick \"Rerun on save\" in the editor's Export dialog"
                        : counts.entrySet().stream()
                                .map(count -> count.getValue() + " " + count.getKey().words)
                                .collect(Collectors.joining(", ")));
        boolean well = !counts.containsKey(Outcome.FAILED) && !counts.containsKey(Outcome.STALE);
        counts.clear();
        return well;
    }

    private void count(Outcome outcome) {
        counts.merge(outcome, 1, Integer::sum);
    }

    private Outcome export(DocumentFile file, Assets assets, Rerun export, Source source) throws IOException {
        try (TerminalProgress progress = new TerminalProgress(terminal)) {
            Format format = export.format();
            ExportRequest request = export.request(file.document(), assets).from(file.path());
            WritePermission gate = new Gate(file, source, format, request.file());
            gate.check(request.file());
            DocumentInput.report(format.notes(request), file, strict, terminal);
            Optional<Path> stale = StaleOutput.of(format, request, progress.work(), gate);
            if (stale.isEmpty()) {
                return Outcome.FRESH;
            } else if (checkOnly) {
                terminal.conclude("stale: " + shown(stale.get()));
                return Outcome.STALE;
            }
            Exports.toFiles(format, request, progress.work(), gate).ifPresent(terminal::report);
            terminal.conclude("wrote " + shown(request.file()));
            return Outcome.WRITTEN;
        } catch (ExportRefusal e) {
            terminal.report(faultOf(file, source, "bad-export", String.valueOf(e.getMessage())));
        } catch (BadFileException e) {
            terminal.report(e.message());
        } catch (FaultyDocumentException reported) {
            return Outcome.FAILED;
        }
        return Outcome.FAILED;
    }

    private static Message faultOf(DocumentFile file, Source source, String code, String cause) {
        String pointer = "/editor/exports/" + source.index();
        return new BadFileException(file.path(), code, cause)
                .message()
                .in(file.path(), file.lines(List.of(pointer)).lineOf(pointer));
    }

    private static String shown(Path file) {
        Path working = Path.of("").toAbsolutePath();
        return (file.startsWith(working) ? working.relativize(file) : file)
                .toString()
                .replaceAll("\\p{C}", "?");
    }

    /** Nobody has approved what a document asks for, as one does in the editor, so this is the stricter. */
    private final class Gate implements WritePermission {
        private final DocumentFile document;
        private final Source source;
        private final Format format;
        private final Path named;
        private final WritePermission spareDocument;

        Gate(DocumentFile document, Source source, Format format, Path named) {
            this.document = document;
            this.source = source;
            this.format = format;
            this.named = named;
            spareDocument = WritePermission.sparing(document.path());
        }

        @Override
        public void check(Path file) throws BadFileException {
            Path real = RealPaths.of(file);
            if (!scope.mayWrite(file)) {
                throw refusal(
                        "outside-build",
                        shown(real) + " lies outside the working folder and the folders given",
                        "Run the build from a folder that holds it, or give that folder too.");
            }
            spareDocument.check(file);
            if (Files.exists(real) && !Files.isRegularFile(real)) {
                throw refusal("cannot-write", shown(real) + " is not a plain file", "Give the export another file.");
            }
            Source first = sources.computeIfAbsent(real, unused -> source);
            if (!first.equals(source)) {
                throw refusal(
                        "same-output",
                        shown(real) + " is also written by an export of " + first.document(),
                        "Give one of them another file.");
            }
        }

        private BadFileException refusal(String code, String cause, String advice) {
            return new BadFileException(faultOf(document, source, code, cause).advising(FileFaults.verbatim(advice)));
        }

        /** An ending such as {@code .actions.json} marks a file as an export even when a merge has broken it. */
        @Override
        public boolean isFileNamed() {
            return format.extension().lastIndexOf('.') > 0 && named.toString().endsWith(format.extension());
        }

        @Override
        public void allowReplacing(List<FileInTheWay> files) throws BadFileException {
            throw new BadFileException(files.get(0)
                    .message()
                    .advising(FileFaults.verbatim("Move that file away, or export once with --force.")));
        }

        @Override
        public boolean sparesUnchanged() {
            return true;
        }
    }
}
