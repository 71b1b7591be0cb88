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
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "import",
        description = "Makes a document of another program's file, and lists what could not be carried over.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  kinora import cocosstudio/Popup.csd -o popup.kinora.json",
            "  kinora import Classes/Popup.cpp --onto popup.kinora.json",
            "  kinora import src/Hero.lua --encoding GBK -o hero.kinora.json --force"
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
            description = "The document to write, or a folder if it ends in /. Needed unless --onto names a document,"
                    + " which is then changed in place.")
    @Nullable
    OutputPath destination;

    @Option(
            names = "--onto",
            paramLabel = "DOCUMENT",
            description = "Adds the code's animations to this document or Studio file, on the nodes that match.")
    @Nullable
    Path scene;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = Encoding.class,
            description = "The encoding of source code, such as GBK or Shift_JIS. Default: UTF-8.")
    Charset encoding = StandardCharsets.UTF_8;

    @Option(
            names = "--resources",
            paramLabel = "FOLDER",
            description = "The folder from which the game loads pictures and sounds. Default: one near FILE.")
    @Nullable
    Path resources;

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
        Path output = output();
        List<Message> notes = new ArrayList<>();
        Imported imported = Importers.read(source, Importer.folderOf(output), options(notes));
        notes.addAll(imported.notes());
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
        notes.forEach(terminal::report);
        try (AtomicFiles batch = new AtomicFiles()) {
            effects.addTo(batch);
            batch.add(output, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
            batch.commit();
        }
        return ExitStatus.DONE;
    }

    private Path output() throws WrongCallException, IOException {
        boolean ontoDocument = scene != null && !Importers.takes(scene);
        Path output = destination != null
                ? destination.file(OutputPath.stemOf(scene == null ? source : scene) + ".kinora.json")
                : ontoDocument ? scene : null;
        if (output == null) {
            throw new WrongCallException("name the document to write with -o or --output");
        }
        if (Files.isRegularFile(RealPaths.of(output))) {
            boolean isScene = scene != null && OutputPath.isSameFile(output, scene);
            if (OutputPath.isSameFile(output, source) || (isScene && !ontoDocument)) {
                throw new WrongCallException("-o names the source itself, which no import replaces: give another name");
            }
            if (!force && !isScene) {
                throw new WrongCallException(output + " exists already: add --force to replace it");
            }
        }
        return output;
    }

    /** Adds to {@code notes} those of a scene that has to be imported first. */
    private ImportOptions options(List<Message> notes) throws WrongCallException, BadFileException {
        if (resources != null && !Files.isDirectory(resources)) {
            throw new WrongCallException("--resources names " + resources + ", which is not a folder");
        }
        if (scene != null && Importers.takes(source) && !Importers.isCode(source)) {
            throw new WrongCallException("--onto is only for source code, which " + source + " is not");
        }
        ImportOptions options = ImportOptions.DEFAULT.withStage(stage.size).withEncoding(encoding);
        if (scene == null) {
            return options.withResources(resources);
        }
        Path folder = Importer.folderOf(scene);
        if (!Importers.takes(scene)) {
            return options.withResources(resources)
                    .onto(DocumentInput.readScene(scene).document(), folder);
        }
        Imported first = Importers.read(scene, folder, options);
        notes.addAll(first.notes());
        return options.withResources(resources).onto(first.document(), folder);
    }

    static final class Encoding implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(
                        "'" + name
                                + "' is not an encoding: give one such as GBK, Big5, Shift_JIS, EUC-KR, windows-1252 or UTF-16");
            }
        }
    }

    /** The kinds of file that the help lists. */
    static final class Extensions implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Importers.extensions().iterator();
        }
    }
}
