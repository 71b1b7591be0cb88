package dev.kinora.editor.cli;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.registry.Formats;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes animations in a form that a game or another program loads.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora export popup.kinora.json --to json -o popup.actions.json",
            "  kinora export popup.kinora.json --to json --animation show --strict"
        })
final class ExportCommand extends ExportingCommand {

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            required = true,
            completionCandidates = OptionConverters.FormatIds.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    Format format = Formats.JSON;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file to write, or a folder if it ends in /. Default: standard output.")
    @Nullable
    OutputPath output;

    @Option(names = "--strict", description = "Fails for warnings and losses too, and writes nothing.")
    boolean strict;

    ExportCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws BadFileException, FaultyDocumentException, WrongCallException, IOException {
        export(format, options.valuesFor(format), strict, output);
        return ExitStatus.DONE;
    }
}
