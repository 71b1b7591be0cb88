package dev.kinora.editor.cli;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.effects.EffectSaving;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.ArtFiles;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.Importer;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.JsonText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Makes a document of another program's file, and lists what could not be carried over.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora import cocosstudio/Popup.csd -o popup.kinora.json",
            "  kinora import cocosstudio/Popup.csd -o popup.kinora.json --force"
        })
final class ImportCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            completionCandidates = Extensions.class,
            description = "The file to import: ${COMPLETION-CANDIDATES}.")
    Path source = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description =
                    "The document to write, or a folder if it ends in /. Its picture paths start from its own folder.")
    OutputPath destination = OutputPath.of("");

    @Option(names = "--force", description = "Replaces OUT if it exists, but never the source or its art.")
    boolean force;

    @Mixin
    StageOption stage = new StageOption();

    @Mixin
    EngineOption engine = new EngineOption();

    private final Terminal terminal;

    ImportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws BadFileException, WrongCallException, IOException {
        Path output = destination.file(OutputPath.stemOf(source) + ".kinora.json");
        if (Files.isRegularFile(RealPaths.of(output))) {
            if (OutputPath.isSameFile(output, source)) {
                throw new WrongCallException("-o names the source itself, which no import replaces: give another name");
            }
            if (!force) {
                throw new WrongCallException(output + " exists already: add --force to replace it");
            }
        }
        Imported imported =
                Importers.read(source, Importer.folderOf(output), ImportOptions.DEFAULT.withStage(stage.size));
        if (ArtFiles.drawnBy(imported.document(), new Assets(Importer.folderOf(output)))
                .contains(RealPaths.of(output))) {
            throw Exports.refusal(output, "over-art");
        }
        Path folder = Importer.folderOf(output);
        EffectSaving.Plan effects = new EffectSaving(imported.document(), folder)
                .plan(folder, UnaryOperator.identity(), List.of(), file -> false);
        String text = DocumentWriter.write(engine.applyTo(effects.afterwards().apply(imported.document())));
        if (text.getBytes(StandardCharsets.UTF_8).length > JsonText.MAX_BYTES) {
            throw new BadFileException(
                    source, "too-large", "the document would pass the limit of " + (JsonText.MAX_BYTES >> 20) + " MB");
        }
        imported.notes().forEach(terminal::report);
        try (AtomicFiles batch = new AtomicFiles()) {
            effects.addTo(batch);
            batch.add(output, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
            batch.commit();
        }
        return ExitStatus.DONE;
    }

    /** The kinds of file that the help lists. */
    static final class Extensions implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Importers.extensions().iterator();
        }
    }
}
