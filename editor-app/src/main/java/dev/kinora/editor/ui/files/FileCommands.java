package dev.kinora.editor.ui.files;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.LastEngine;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.state.Signal;
import dev.kinora.editor.ui.kit.FileDialogs;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.FileChooser;

/** New, Open and Save, with the questions that keep work from being lost. */
public final class FileCommands {
    public static final String NEW = "file.new";
    public static final String OPEN = "file.open";

    /** With an engine's name in files, the command that makes a document for it. */
    public static final String NEW_FOR = "file.newFor.";

    private static final Texts TEXT = Texts.of(FileCommands.class);
    static final String EXTENSION = ".kinora.json";

    private record Checked(DocumentFile file, List<Message> errors) {
        static Checked of(DocumentFile file) {
            return new Checked(file, file.errors());
        }
    }

    private final EditorState state;
    private final FileDialogs choosers;
    private final Dialogs dialogs;
    private final DiskSync disk;
    private final Runnable endTyping;
    private final RecentFiles recent;
    private final Samples samples;
    private final DocumentLoader loading;
    private final DocumentSaver saver;

    private final Signal saved = new Signal();

    public FileCommands(WindowServices window, Dialogs dialogs, DiskSync disk, Runnable endTyping, Runnable quit) {
        this.endTyping = endTyping;
        this.disk = disk;
        state = window.state();
        choosers = window.fileDialogs();
        this.dialogs = dialogs;
        loading = new DocumentLoader(state, dialogs);
        recent = new RecentFiles(window.settings());
        samples = new Samples(window.settings().folder().resolve("samples"));
        saver = new DocumentSaver(state, dialogs, samples);
        Commands.Adder menu = state.commands().in(CommandMenu.FILE, TEXT);
        Settings settings = window.settings();
        menu.add(NEW, 10)
                .keys("Shortcut+N")
                .label(() -> TEXT.get("file.newFor", LastEngine.in(settings).title()))
                .does(() -> newDocument(LastEngine.in(settings), settings));
        for (EngineProfile engine : EngineProfile.values()) {
            state.commands()
                    .add(NEW_FOR + engine.fileName(), TEXT.get("file.newFor", engine.title()), CommandMenu.FILE, 10)
                    .does(() -> newDocument(engine, settings));
        }
        menu.add(OPEN, 10)
                .keys("Shortcut+O")
                .icon("mdi2f-folder-open-outline")
                .does(() -> choosers.open(TEXT.get("open.title"), chooserFolder(), documentFilter())
                        .ifPresent(this::open));
        menu.add("file.save", 20).keys("Shortcut+S").does(this::save);
        menu.add("file.saveAs", 20).keys("Shortcut+Shift+S").does(this::saveAs);
        menu.add("file.quit", 90).keys("Shortcut+Q").does(quit);
    }

    public static Origin untitled() {
        return new Origin(TEXT.get("untitled"), Path.of("").toAbsolutePath(), null);
    }

    /** Fires when the document has been written to its file. */
    public Signal saved() {
        return saved;
    }

    DocumentLoader loading() {
        return loading;
    }

    public List<Path> recent() {
        return recent.list();
    }

    /** Asks what to do with unsaved work, if there is any, and returns whether the document may be closed. */
    public boolean mayDropDocument() {
        endTyping.run();
        if (!state.editing().modified().get()) {
            return true;
        }
        return switch (dialogs.ask(
                TEXT.get("unsaved.title", state.origin().get().name()),
                TEXT.get("unsaved.text"),
                TEXT.get("unsaved.save"),
                TEXT.get("unsaved.discard"),
                TEXT.get("dialog.cancel"))) {
            case YES -> save();
            case NO -> true;
            case CANCEL -> false;
        };
    }

    private void newDocument(EngineProfile engine, Settings settings) {
        if (mayDropDocument()) {
            LastEngine.remember(settings, engine);
            state.open(
                    Document.EMPTY
                            .withEngine(engine)
                            .withStage(StageSpec.DEFAULT.with(StageSpec.BACKGROUND, Rgb.of(0x1e2230))),
                    untitled());
        }
    }

    /** Opens a file in place of the open document, which stays as it is unless the user agrees to all that is asked. */
    public void open(Path path) {
        read(path, checked -> confirmAndShow(checked.file(), checked.errors()));
    }

    private void read(Path path, Consumer<Checked> done) {
        loading.load(path, "open.failed", () -> Checked.of(DocumentFile.read(path)), done);
    }

    private void confirmAndShow(DocumentFile file, List<Message> errors) {
        String name = Origin.of(file.path()).name();
        if (file.isActionJson()) {
            dialogs.tell(TEXT.get("open.failed", name), TEXT.get("open.actionJson"));
            return;
        }
        boolean wanted = errors.isEmpty()
                || dialogs.askDespite(
                        TEXT.get("open.errors", name, errors.size()),
                        errors.stream().map(Message::toString).toList(),
                        TEXT.get("open.anyway"));
        endTyping.run();
        boolean asks = !errors.isEmpty() || state.editing().modified().get();
        if (!wanted || !mayDropDocument()) {
            return;
        }
        if (asks) {
            // Read the file again: it may have changed while a dialog was open, or been written by the save just made.
            Document dropped = state.editing().document();
            read(file.path(), again -> {
                if (state.editing().document().equals(dropped) || mayDropDocument()) {
                    show(again.file());
                }
            });
        } else {
            show(file);
        }
    }

    private void show(DocumentFile file) {
        state.open(file.document(), Origin.of(file.path()));
        recent.add(file.path());
    }

    /** Opens an unsaved copy of a sample. */
    public void openSample(String name) {
        try {
            DocumentFile file = DocumentFile.read(samples.unpack(name));
            if (mayDropDocument()) {
                state.open(file.document(), new Origin(name + EXTENSION, file.folder(), null));
            }
        } catch (BadFileException e) {
            state.notice(e.message().toString());
        }
    }

    /** Opens a lesson's starting document in the samples' folder. Returns false if it fails or the user cancels. */
    public boolean openLesson(Lesson lesson) {
        try {
            Document start = lesson.start();
            Path folder = samples.unpackArt(start);
            if (mayDropDocument()) {
                state.open(start, new Origin(lesson.key() + EXTENSION, folder, null));
                return true;
            }
        } catch (BadFileException e) {
            state.notice(e.message().toString());
        }
        return false;
    }

    private boolean save() {
        endTyping.run();
        Path file = state.origin().get().file();
        return file == null ? saveAs() : saveTo(file);
    }

    private boolean saveAs() {
        endTyping.run();
        return chooseFile().map(this::saveTo).orElse(false);
    }

    private boolean saveTo(Path file) {
        Origin to = Origin.of(file);
        if (isOwnFile(file) && !disk.mayOverwrite()) {
            return false;
        }
        try {
            if (!saver.saveTo(file)) {
                return false;
            }
            disk.markInSync();
            recent.add(file);
            saved.fire();
            return true;
        } catch (BadFileException e) {
            dialogs.tell(
                    TEXT.get("save.failed", to.name()),
                    TEXT.get("save.failed.text", e.message().toString()));
            return false;
        }
    }

    private boolean isOwnFile(Path file) {
        Path own = state.origin().get().file();
        return own != null && RealPaths.of(own).equals(RealPaths.of(file));
    }

    /** Asks where to save. The chooser confirms replacing only the typed name, not the name with its extension added. */
    private Optional<Path> chooseFile() {
        String stem = state.origin().get().name().replaceFirst("(\\.kinora)?\\.json$", "");
        return choosers.save(TEXT.get("save.title"), chooserFolder().resolve(stem + EXTENSION), documentFilter())
                .flatMap(chosen -> Optional.of(withExtension(chosen))
                        .filter(file -> file.equals(chosen) || !Files.exists(file) || wantsToReplace(file)));
    }

    private static Path withExtension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(".json")
                ? file
                : file.resolveSibling(name.replaceFirst("(?i)(\\.kinora)?\\.?$", "") + EXTENSION);
    }

    private boolean wantsToReplace(Path file) {
        return dialogs.confirm(
                TEXT.get("save.exists", file.getFileName()), TEXT.get("save.exists.text"), TEXT.get("disk.overwrite"));
    }

    public Path chooserFolder() {
        Origin origin = state.origin().get();
        boolean imported = !origin.folder().equals(untitled().folder()) && !samples.isFolder(origin.folder());
        return origin.file() != null || imported
                ? origin.folder()
                : recent.list().stream()
                        .findFirst()
                        .map(Path::getParent)
                        .orElse(untitled().folder());
    }

    private static FileChooser.ExtensionFilter documentFilter() {
        return new FileChooser.ExtensionFilter(TEXT.get("filter.documents"), "*.json");
    }
}
