package dev.kinora.editor.cli;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.registry.Formats;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes the animations, all of them by default, in a form that a game or another program loads.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora export popup.kinora.json --to json -o popup.actions.json",
            "  kinora export popup.kinora.json --to json --animation open --strict"
        })
final class ExportCommand implements Callable<Integer> {
    @Mixin
    DocumentInput input = new DocumentInput();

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

    @Mixin
    ForceOption forcing = new ForceOption();

    @Option(names = "--strict", description = "Fails for warnings and losses too, and writes nothing.")
    boolean strict;

    private final FormatOptions options = new FormatOptions();
    private final Terminal terminal;

    private ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The command, with the flags of every format. */
    static CommandLine withFormatOptions(Terminal terminal) {
        ExportCommand command = new ExportCommand(terminal);
        CommandLine line = new CommandLine(command);
        command.options.addTo(line.getCommandSpec(), Formats.ALL);
        return line;
    }

    @Override
    public Integer call() throws BadFileException, FaultyDocumentException, WrongCallException, IOException {
        new ExportRun(format, options.valuesFor(format), strict, forcing, terminal).run(input, output);
        return ExitStatus.DONE;
    }
}
