package dev.kinora.editor.cli;

import dev.kinora.editor.ui.EditorApp;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The call with no subcommand. */
@Command(
        name = "kinora",
        customSynopsis = {"kinora [FILE]", "       kinora COMMAND [OPTIONS] FILE"},
        description = "Designs cocos2d-x actions. With no command, opens the editor.%n",
        commandListHeading = "%nCommands, none of which needs a display:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora popup.kinora.json",
            "  kinora check --strict samples/*.kinora.json",
            "  kinora trace popup.kinora.json --seek 30,0,12",
            "  kinora render popup.kinora.json --frame 20 -o popup.png",
            "  kinora export popup.kinora.json --to json -o popup.actions.json",
            "  kinora build --check anim",
            "  kinora import cocosstudio/Popup.csd -o popup.kinora.json",
            "",
            "Exit status: 0 done, 1 the input is wrong, 2 the call is wrong."
        })
final class KinoraCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "The document to open in the editor.")
    @Nullable
    Path file;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    @Override
    public Integer call() throws WrongCallException {
        if (file != null && file.toString().matches("[a-z]+") && !Files.exists(file)) {
            throw new WrongCallException("'" + file + "' is neither a command nor a file");
        }
        try {
            EditorApp.open(file);
        } catch (RuntimeException e) {
            throw new WrongCallException("the editor needs " + lacking(e).orElseThrow(() -> e)
                    + "; the commands check, trace, render, export, build and import need none");
        }
        return ExitStatus.DONE;
    }

    /** What this machine lacks, if that is why JavaFX did not start. */
    private static Optional<String> lacking(RuntimeException fault) {
        String message = String.valueOf(fault.getMessage());
        if (message.contains("GTK") || message.contains("glassgtk")) {
            return Optional.of("the libraries GTK 3 and Xtst (on Debian, libgtk-3-0 and libxtst6)");
        }
        if (message.contains("No toolkit found")) {
            return Optional.of("a JavaFX for " + System.getProperty("os.arch") + ", so build the jar on this machine");
        }
        return fault instanceof UnsupportedOperationException
                ? Optional.of("a display (" + message + ")")
                : Optional.empty();
    }
}
