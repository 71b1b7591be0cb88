package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Values;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

/** A command that exports. It reports the document's problems and the format's notes, then writes. */
abstract class ExportingCommand implements Callable<Integer> {
    @Mixin
    DocumentInput input = new DocumentInput();

    @Mixin
    ForceOption forcing = new ForceOption();

    final FormatOptions options = new FormatOptions();
    private final Terminal terminal;

    ExportingCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** This command with the flags of its formats. */
    CommandLine withOptionsOf(List<Format> formats) {
        CommandLine line = new CommandLine(this);
        options.addTo(line.getCommandSpec(), formats);
        return line;
    }

    /** The document with what the options override. */
    Document adjusted(Document document) {
        return document;
    }

    /** The request with what the options add. */
    ExportRequest completed(ExportRequest request) throws WrongCallException, BadFileException {
        return request;
    }

    /** With no {@code output}, writes to standard output. */
    void export(Format format, Values values, boolean strict, @Nullable OutputPath output)
            throws BadFileException, FaultyDocumentException, WrongCallException, IOException {
        if (output == null && !format.isText()) {
            throw new WrongCallException("the " + format.id() + " format is not text, so name a file with -o");
        }
        DocumentFile file =
                (format.takesEveryAnimation() ? DocumentFile.read(input.path) : input.readScene()).map(this::adjusted);
        Path target = output == null ? file.path() : output.file(format.fileNameFor(stem(), values));
        if (output != null && OutputPath.isSameFile(target, file.path())) {
            throw new WrongCallException("-o names the document itself, which no export replaces: give another name");
        }
        Assets assets = new Assets(file.folder()).scaledFor(file.document());
        DocumentInput.check(file, assets, strict, terminal);
        String chosen = input.animation == null
                ? null
                : input.animationOf(file.document()).name();
        ExportRequest request =
                completed(new ExportRequest(file.document(), chosen, assets, target, values).from(file.path()));
        DocumentInput.report(format.notes(request), file, strict, terminal);
        List<Message> afterwards = new ArrayList<>();
        try (TerminalProgress progress = new TerminalProgress(terminal)) {
            if (output == null) {
                Exports.toStream(format, request, progress.work(), terminal.out());
            } else {
                Exports.toFiles(format, request, progress.work(), forcing.gate(file.path(), output, terminal))
                        .ifPresent(afterwards::add);
            }
        } catch (CancellationException e) {
            // Only a signal cancels, and the process is already ending with that signal's status.
        }
        afterwards.forEach(terminal::report);
    }

    /** With the name of a chosen animation, so that several can go to one folder. */
    private String stem() {
        String stem = OutputPath.stemOf(input.path);
        return input.animation == null ? stem : stem + "-" + input.animation.replaceAll("[^\\p{L}\\p{N}_-]", "_");
    }
}
