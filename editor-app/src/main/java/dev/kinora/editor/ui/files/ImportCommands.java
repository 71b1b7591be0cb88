package dev.kinora.editor.ui.files;

import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.Importer;
import dev.kinora.editor.formats.code.reading.CodeImporter;
import dev.kinora.editor.formats.code.reading.syntax.SourceFiles;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.LastEngine;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** The Import commands, and the command that shows the last import's report again. */
public final class ImportCommands {
    private static final Texts TEXT = Texts.of(ImportCommands.class);

    private final EditorState state;
    private final Settings settings;
    private final Overlay overlay;
    private final FileCommands files;
    private final Dialogs dialogs;
    private @Nullable ImportReport report;

    public ImportCommands(WindowServices window, FileCommands files, Dialogs dialogs) {
        state = window.state();
        settings = window.settings();
        overlay = window.overlay();
        this.files = files;
        this.dialogs = dialogs;
        Commands.Adder menu = state.commands().in(CommandMenu.FILE, TEXT);
        menu.add("file.import", 25)
                .keys("Shortcut+I")
                .icon("mdi2i-import")
                .does(() -> window.fileDialogs()
                        .open(
                                TEXT.get("import.title"),
                                files.chooserFolder(),
                                filter("filter.imports", importer -> true))
                        .ifPresent(this::open));
        menu.add("file.importOnto", 25)
                .does(
                        this::hasScene,
                        () -> window.fileDialogs()
                                .open(
                                        TEXT.get("importOnto.title"),
                                        files.chooserFolder(),
                                        filter("filter.code", Importer::readsCode))
                                .ifPresent(source -> addToScene(source, StandardCharsets.UTF_8)));
        menu.add("file.importReport", 25).actsOn(() -> Optional.ofNullable(report), this::showReport);
        state.opened().listen(() -> report = null);
    }

    /** Imports a file in place of the open document. The result is work that is not saved yet. */
    public void open(Path source) {
        open(source, StandardCharsets.UTF_8);
    }

    private void open(Path source, Charset encoding) {
        Document open = state.editing().document();
        ImportOptions options = ImportOptions.DEFAULT
                .withEncoding(encoding)
                .withLikelyResources(
                        open.settings().has(GameSettings.RESOURCES)
                                ? ResourceFolder.of(open, state.origin().get().folder())
                                : null);
        files.loading()
                .load(
                        source,
                        () -> Importers.read(source, Importer.folderOf(source), options),
                        read -> show(read, source),
                        fault -> refuse(source, fault, encoding, this::open));
    }

    /** Asks whether code is for the open scene or a document of its own, unless there is no scene. */
    public void takeDropped(Path code) {
        Dialogs.Answer answer = hasScene()
                ? dialogs.ask(
                        TEXT.get("importOnto.question", code.getFileName()),
                        TEXT.get("importOnto.explanation", state.origin().get().name()),
                        TEXT.get("importOnto.add"),
                        TEXT.get("importOnto.new"),
                        TEXT.get("dialog.cancel"))
                : Dialogs.Answer.NO;
        if (answer == Dialogs.Answer.YES) {
            addToScene(code, StandardCharsets.UTF_8);
        } else if (answer == Dialogs.Answer.NO) {
            open(code);
        }
    }

    private boolean hasScene() {
        return state.editing().document().nodes().size() > 0;
    }

    private void addToScene(Path source, Charset encoding) {
        if (!Importers.isCode(source)) {
            dialogs.tell(TEXT.get("import.failed", source.getFileName()), TEXT.get("importOnto.notCode"));
            return;
        }
        Document scene = state.editing().committed();
        Origin origin = state.origin().get();
        ImportOptions options = ImportOptions.DEFAULT.withEncoding(encoding).onto(scene, origin.folder());
        Consumer<Imported> done = read -> {
            // A long file is read in the background, while the user may edit or save elsewhere.
            if (state.editing().committed().equals(scene)
                    && state.origin().get().equals(origin)) {
                showAdded(read, source, scene);
            } else {
                addToScene(source, encoding);
            }
        };
        files.loading()
                .load(
                        source,
                        () -> Importers.read(source, origin.folder(), options),
                        done,
                        fault -> refuse(source, fault, encoding, this::addToScene));
    }

    private void showAdded(Imported imported, Path source, Document scene) {
        Editing editing = state.editing();
        overlay.close();
        editing.leaveMotions();
        editing.editDocument(
                TEXT.get("importOnto.step", source.getFileName()),
                before -> imported.document().onScreen(editing.previewedScreen().orElse(null)));
        chooseFirstThatMoves(
                imported.document().animations(), scene.animations().size());
        announce(source, imported, scene);
    }

    /** Says why a file was refused, or offers other encodings to try again with if that is why. */
    private void refuse(Path source, Message fault, Charset tried, BiConsumer<Path, Charset> again) {
        String title = TEXT.get("import.failed", source.getFileName());
        if (!Importers.isCode(source) || !CodeImporter.mayBeOtherEncoding(fault)) {
            dialogs.tell(title, fault.toString());
            return;
        }
        try {
            EncodingChoice choice = new EncodingChoice(
                    SourceFiles.bytesOf(source), fault.place().line(), tried);
            if (dialogs.askWith(
                    TEXT.get("encoding.title", source.getFileName()), choice.form(), TEXT.get("encoding.import"))) {
                again.accept(source, choice.chosen());
            }
        } catch (BadFileException e) {
            dialogs.tell(title, e.message().toString());
        }
    }

    private void show(Imported imported, Path source) {
        if (!files.mayDropDocument()) {
            return;
        }
        String name = String.valueOf(source.getFileName());
        overlay.close();
        String documentName = name.replaceFirst("\\.[^.]*$", "") + FileCommands.EXTENSION;
        Document read = imported.document();
        state.open(
                read.settings().has(GameSettings.ENGINE) ? read : read.withEngine(LastEngine.in(settings)),
                new Origin(documentName, Importer.folderOf(source), null));
        state.editing().markUnsaved();
        chooseFirstThatMoves(imported.document().animations(), 0);
        announce(source, imported, null);
    }

    private void announce(Path source, Imported imported, @Nullable Document scene) {
        report = new ImportReport(source, imported, scene);
        state.notice(
                TEXT.get("import.done", source.getFileName(), imported.notes().size()));
        if (!imported.notes().isEmpty()) {
            showReport(report);
        }
    }

    /** A source often starts with a pose of no length or a mere wait, which would make the import look empty. */
    private void chooseFirstThatMoves(List<AnimationSpec> animations, int from) {
        IntStream.range(from, animations.size())
                .filter(i -> animations.get(i).tracks().stream()
                        .anyMatch(track -> track.action()
                                .anyMatch(action -> action.type().writes().isPresent() && action.duration() > 0)))
                .findFirst()
                .ifPresent(state.editing()::chooseAnimation);
    }

    private void showReport(ImportReport shown) {
        overlay.showCentred(shown.card(state, overlay::close), () -> {});
    }

    private static FileChooser.ExtensionFilter filter(String key, Predicate<Importer> wanted) {
        List<String> patterns = Importers.ALL.stream()
                .filter(wanted)
                .flatMap(importer -> importer.extensions().stream())
                .map(extension -> "*" + extension)
                .toList();
        return new FileChooser.ExtensionFilter(TEXT.get(key, String.join(", ", patterns)), patterns);
    }
}
