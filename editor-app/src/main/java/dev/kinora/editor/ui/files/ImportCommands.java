package dev.kinora.editor.ui.files;

import dev.kinora.editor.files.Origin;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.Importer;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.LastEngine;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** The Import command, and the command that shows the last import's report again. */
public final class ImportCommands {
    private static final Texts TEXT = Texts.of(ImportCommands.class);

    private final EditorState state;
    private final Settings settings;
    private final Overlay overlay;
    private final FileCommands files;
    private @Nullable ImportReport report;

    public ImportCommands(WindowServices window, FileCommands files) {
        state = window.state();
        settings = window.settings();
        overlay = window.overlay();
        this.files = files;
        Commands.Adder menu = state.commands().in(CommandMenu.FILE, TEXT);
        menu.add("file.import", 25)
                .keys("Shortcut+I")
                .icon("mdi2i-import")
                .does(() -> window.fileDialogs()
                        .open(TEXT.get("import.title"), files.chooserFolder(), filter())
                        .ifPresent(this::open));
        menu.add("file.importReport", 25).actsOn(() -> Optional.ofNullable(report), this::showReport);
        state.opened().listen(() -> report = null);
    }

    /** Imports a file in place of the open document. The result is work that is not saved yet. */
    public void open(Path source) {
        Path folder = Importer.folderOf(source);
        files.loading().load(source, "import.failed", () -> Importers.read(source, folder), read -> show(read, source));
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
        chooseFirstThatMoves(imported.document().animations());
        report = new ImportReport(source, imported);
        state.notice(TEXT.get("import.done", name, imported.notes().size()));
        if (!imported.notes().isEmpty()) {
            showReport(report);
        }
    }

    /** A source often starts with a pose of no length, which would make the import look empty. */
    private void chooseFirstThatMoves(List<AnimationSpec> animations) {
        IntStream.range(0, animations.size())
                .filter(i -> animations.get(i).tracks().stream()
                        .anyMatch(track -> track.action().duration() > 0))
                .findFirst()
                .ifPresent(state.editing()::chooseAnimation);
    }

    private void showReport(ImportReport shown) {
        overlay.showCentred(shown.card(state, overlay::close), () -> {});
    }

    private static FileChooser.ExtensionFilter filter() {
        List<String> patterns = Importers.extensions().stream()
                .map(extension -> "*" + extension)
                .toList();
        return new FileChooser.ExtensionFilter(TEXT.get("filter.imports", String.join(", ", patterns)), patterns);
    }
}
