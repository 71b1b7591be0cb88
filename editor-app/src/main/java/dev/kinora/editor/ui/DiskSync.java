package dev.kinora.editor.ui;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.FileWatcher;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Texts;
import dev.kinora.internal.json.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.application.Platform;

/** Keeps the open document and its file from overwriting each other's changes unasked. */
final class DiskSync implements AutoCloseable {
    private static final Texts TEXT = Texts.of(DiskSync.class);

    private final EditorState state;
    private final Dialogs dialogs;
    private final FileWatcher watcher = new FileWatcher(files -> Platform.runLater(this::follow));
    /** The file's bytes when it was last opened or saved, or when the user chose to keep their own version. */
    private byte[] known = new byte[0];

    private boolean asking;

    DiskSync(EditorState state, Dialogs dialogs) {
        this.state = state;
        this.dialogs = dialogs;
        state.opened().listen(this::inStep);
    }

    /** Notes that the editor has seen what the file holds now. */
    void inStep() {
        known = onDisk().orElse(new byte[0]);
        Path file = state.origin().get().file();
        watcher.watch(file == null ? Set.of() : Set.copyOf(List.of(file, linkedTo(file))));
    }

    private static Path linkedTo(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file;
        }
    }

    private Optional<byte[]> onDisk() {
        Path file = state.origin().get().file();
        if (file == null || !Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(JsonText.readBytes(in));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Asks before a save to the document's own file would lose another program's changes, or comments. */
    boolean mayOverwrite() {
        byte[] text = onDisk().orElse(known);
        String name = state.origin().get().name();
        if (!Arrays.equals(text, known)) {
            return dialogs.confirm(
                    TEXT.get("disk.changed", name), TEXT.get("disk.overwrite.text"), TEXT.get("disk.overwrite"));
        }
        return !JsonText.hasComments(text)
                || dialogs.confirm(
                        TEXT.get("comments.title", name), TEXT.get("comments.text"), TEXT.get("comments.drop"));
    }

    private void follow() {
        Origin origin = state.origin().get();
        Path file = origin.file();
        Optional<byte[]> text = onDisk();
        if (file == null
                || asking
                || text.filter(now -> Arrays.equals(now, known)).isPresent()) {
            return;
        }
        if (text.isEmpty()) {
            state.editing().markUnsaved();
            state.notice(TEXT.get("disk.gone", origin.name()));
            return;
        }
        try {
            DocumentFile changed = DocumentFile.read(file);
            if (changed.isActionJson()) {
                state.editing().markUnsaved();
                state.notice(TEXT.get("disk.unreadable", origin.name(), TEXT.get("open.actionJson")));
            } else if (!state.editing().modified().get() || wantsReload(origin.name())) {
                // The question may have stood for a while.
                reload(DocumentFile.read(file));
            } else {
                known = text.get();
                state.editing().markUnsaved();
            }
        } catch (BadFileException e) {
            state.editing().markUnsaved();
            state.notice(TEXT.get("disk.unreadable", origin.name(), e.diagnostic()));
        }
    }

    private boolean wantsReload(String name) {
        asking = true;
        try {
            return dialogs.confirm(
                    TEXT.get("disk.changed", name),
                    TEXT.get("disk.reload.text"),
                    TEXT.get("disk.reload"),
                    TEXT.get("disk.keep"));
        } finally {
            asking = false;
        }
    }

    /** A reload is an undo step, so that even a wrong answer loses nothing. */
    private void reload(DocumentFile changed) {
        state.editing().editDocument(TEXT.get("disk.reload"), before -> changed.document());
        state.saved(state.origin().get(), UnaryOperator.identity());
        known = changed.text();
        state.notice(TEXT.get("disk.reloaded", state.origin().get().name()));
    }

    @Override
    public void close() {
        watcher.close();
    }
}
