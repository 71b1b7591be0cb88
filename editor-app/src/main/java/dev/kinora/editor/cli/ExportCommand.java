package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.Formats;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes the animations, all of them by default, in a form that a game loads.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora export popup.kinora.json --to json -o popup.actions.json",
            "  kinora export popup.kinora.json --to json --animation open --strict"
        })
final class ExportCommand implements Callable<Integer> {
    @Mixin
    Input input = new Input();

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            required = true,
            completionCandidates = Arguments.FormatIds.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    Format format = Formats.JSON;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file to write. Default: standard output.")
    @Nullable
    Path output;

    @Option(names = "--strict", description = "Fails for warnings too, and writes nothing.")
    boolean strict;

    private final Terminal terminal;

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadFileException, FaultyDocumentException, WrongCallException, IOException {
        DocumentFile file = DocumentFile.read(input.path);
        if (output != null && Files.exists(output) && Files.isSameFile(output, file.path())) {
            throw new WrongCallException("-o names the document itself, which the export would replace");
        }
        Input.check(file, new Assets(file.folder()), strict, terminal);
        Document whole = file.document();
        Document chosen = input.animation == null ? whole : whole.withAnimations(List.of(input.animationOf(whole)));
        if (output == null) {
            format.write(chosen, terminal.out());
        } else {
            AtomicFiles.write(output, out -> format.write(chosen, out));
        }
        return ExitStatus.DONE;
    }
}
