package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.Diagnostic;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.ExportNote;
import dev.kinora.editor.formats.ExportPlaces;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.WriteGate;
import dev.kinora.internal.json.SourceLines;
import dev.kinora.internal.spec.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Exports for a command: reports the document's problems and the format's notes, then writes. */
record ExportRun(Format format, Values options, boolean strict, Terminal terminal) {
    /** With no {@code output}, writes to standard output. */
    void run(Input input, @Nullable Path output)
            throws BadFileException, FaultyDocumentException, WrongCallException, IOException {
        if (output == null && !format.isText()) {
            throw new WrongCallException("the " + format.id() + " format is not text, so name a file with -o");
        }
        DocumentFile file = format.takesEveryAnimation() ? DocumentFile.read(input.path) : input.readScene();
        if (output != null && Files.exists(output) && Files.isSameFile(output, file.path())) {
            throw new WrongCallException("-o names the document itself, which the export would replace");
        }
        Assets assets = new Assets(file.folder());
        Input.check(file, assets, strict, terminal);
        String chosen = input.animation == null
                ? null
                : input.animationOf(file.document()).name();
        ExportRequest request =
                new ExportRequest(file.document(), chosen, assets, output == null ? file.path() : output, options);
        report(format.notes(request), file);
        List<Diagnostic> afterwards = new ArrayList<>();
        try (TerminalProgress progress = new TerminalProgress(terminal)) {
            if (output == null) {
                Exports.toStream(format, request, progress, terminal.out());
            } else {
                Exports.toFiles(format, request, progress, WriteGate.sparing(file.path()))
                        .map(note -> Diagnostic.warning(request.file(), note.code(), note.message(Locale.ROOT)))
                        .ifPresent(afterwards::add);
            }
        } catch (CancellationException e) {
            // Only a signal cancels, and the process is already ending with that signal's status.
        }
        afterwards.forEach(terminal::report);
    }

    private void report(List<ExportNote> notes, DocumentFile file) throws FaultyDocumentException {
        if (notes.isEmpty()) {
            return;
        }
        ExportPlaces places = new ExportPlaces(file.document());
        SourceLines lines =
                file.lines(notes.stream().map(note -> places.of(note).pointer()).toList());
        List<Diagnostic> problems = new ArrayList<>();
        for (ExportNote note : notes) {
            String message = note.message(Locale.ROOT);
            if (note.weight() == ExportNote.Weight.REMARK) {
                terminal.say(message);
            } else {
                String place = places.of(note).pointer();
                int line = place.isEmpty() ? Diagnostic.NO_LINE : lines.lineOf(place);
                boolean refuses = note.weight() == ExportNote.Weight.REFUSAL;
                problems.add(new Diagnostic(file.path().toString(), line, refuses, note.code(), message, "", place));
            }
        }
        problems.forEach(terminal::report);
        if (Input.fail(problems, strict)) {
            throw new FaultyDocumentException();
        }
    }
}
