package dev.kinora.editor.cli;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.editor.formats.FileInTheWay;
import dev.kinora.editor.formats.WritePermission;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that lets a command replace the files in its way, and the gate that refuses them without it. */
final class ForceOption {
    private static final int MOST_TOLD = 10;

    @Option(
            names = "--force",
            description = "Replaces files that Kinora did not export, but never the document or the art that it uses.")
    boolean force;

    WritePermission gate(Path document, OutputPath output, Terminal terminal) {
        WritePermission spareDocument = WritePermission.sparing(document);
        return new WritePermission() {
            @Override
            public void check(Path file) throws BadFileException {
                spareDocument.check(file);
            }

            @Override
            public boolean isFileNamed() {
                return !output.isFolder();
            }

            @Override
            public void allowReplacing(List<FileInTheWay> files) throws BadFileException {
                if (!force) {
                    throw refusal(files, terminal);
                }
            }
        };
    }

    /** Reports the first few, so that the user knows what {@code --force} would cost. The last of them has the advice. */
    private static BadFileException refusal(List<FileInTheWay> files, Terminal terminal) {
        int told = Math.min(files.size(), MOST_TOLD);
        files.subList(0, told - 1).forEach(file -> terminal.report(file.message()));
        String which = files.size() == 1 ? "it" : "them";
        String untold = files.size() > told ? " and " + (files.size() - told) + " more" : "";
        String advice = "Give -o another name, or add --force to replace " + which + untold + ".";
        return new BadFileException(files.get(told - 1).message().advising(FileFaults.verbatim(advice)));
    }
}
