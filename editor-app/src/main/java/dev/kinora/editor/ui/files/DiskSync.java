package dev.kinora.editor.ui.files;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.FileWatcher;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.text.Texts;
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
import org.jspecify.annotations.Nullable;

/** Watches the open document's file, and asks before either the editor's or the file's changes are overwritten. */
public final class DiskSync implements AutoCloseable {
    private static final Texts TEXT = Texts.of(DiskSync.class);

    private final EditorState state;
    private final Dialogs dialogs;
    private final WindowFocus focus;
    private final FileWatcher watcher = new FileWatcher(files -> Platform.runLater(this::checkFile));
    /** The file's bytes when it was last opened or saved, or when the user chose to keep their own version. */
    private byte[] knownBytes = new byte[0];

    /** Why the file, as it was last seen, holds no document. */
    private @Nullable String lostReason;

    private boolean asking;
    private boolean closed;

    public DiskSync(EditorState state, Dialogs dialogs, WindowFocus focus) {
        this.state = state;
        this.dialogs = dialogs;
        this.focus = focus;
        state.opened().listen(this::markInSync);
        focus.returned().listen(this::checkFile);
    }

    /** Notes that the editor has seen what the file holds now. */
    void markInSync() {
        knownBytes = onDisk().orElse(new byte[0]);
        lostReason = null;
        watch();
    }

    private void watch() {
        Path file = state.origin().get().file();
        watcher.watch(file == null ? Set.of() : Set.copyOf(List.of(file, RealPaths.of(file))));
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
        byte[] text = onDisk().orElse(knownBytes);
        String name = state.origin().get().name();
        if (!Arrays.equals(text, knownBytes)) {
            return dialogs.confirm(
                    TEXT.get("disk.changed", name), TEXT.get("disk.overwrite.text"), TEXT.get("disk.overwrite"));
        }
        return !JsonText.hasComments(text)
                || dialogs.confirm(
                        TEXT.get("comments.title", name), TEXT.get("comments.text"), TEXT.get("comments.drop"));
    }

    private void checkFile() {
        Path file = state.origin().get().file();
        if (file == null || asking || closed) {
            return;
        }
        // A link may have been redirected, or the folder replaced by another of the same name.
        watch();
        String name = state.origin().get().name();
        Optional<byte[]> text = onDisk();
        if (text.isEmpty()) {
            markLost(TEXT.get("disk.gone", name));
        } else if (!Arrays.equals(text.get(), knownBytes)) {
            handleChange(file, name);
        } else if (lostReason != null) {
            lostReason = null;
            state.editing().setFileLost(false);
            state.notice(TEXT.get("disk.back", name));
        }
    }

    private void handleChange(Path file, String name) {
        try {
            DocumentFile changed = DocumentFile.read(file);
            if (changed.isActionJson()) {
                markLost(TEXT.get("disk.unreadable", name, TEXT.get("open.actionJson")));
            } else if (!state.editing().hasUnsavedEdits()
                    || changed.document().equals(state.editing().committed())) {
                reload(changed);
            } else if (!focus.isActive()) {
                // The file may well have changed back by the time that the user returns, so nothing is asked yet.
                state.notice(TEXT.get("disk.changed", name));
            } else if (wantsReload(name)) {
                // The file may have changed again while the dialog was open.
                reload(DocumentFile.read(file));
            } else {
                knownBytes = changed.text();
                lostReason = null;
                state.editing().markUnsaved();
            }
        } catch (BadFileException e) {
            markLost(TEXT.get("disk.unreadable", name, e.message()));
        }
    }

    private void markLost(String why) {
        if (!why.equals(lostReason)) {
            lostReason = why;
            state.editing().setFileLost(true);
            state.notice(why);
        }
    }

    private boolean wantsReload(String name) {
        asking = true;
        state.editing().cancelDraft();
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
        knownBytes = changed.text();
        lostReason = null;
        state.notice(TEXT.get("disk.reloaded", state.origin().get().name()));
    }

    @Override
    public void close() {
        closed = true;
        watcher.close();
    }
}
