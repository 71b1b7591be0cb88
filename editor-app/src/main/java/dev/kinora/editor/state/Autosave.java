package dev.kinora.editor.state;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.files.RecoveryFolder;
import dev.kinora.editor.work.Background;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a recovery copy of unsaved work, written off the UI thread, and removes it once nothing is unsaved. */
public final class Autosave {
    /** Well within the 5 s that the manual promises. Later edits do not put it off. */
    private static final long DELAY_MILLIS = 1500;

    private record Unsaved(Document document, Origin origin) {}

    private final EditorState state;
    private final RecoveryFolder folder;
    private final Consumer<String> failed;
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile @Nullable Unsaved unsaved;
    private @Nullable Unsaved written;
    private RecoveryFolder.@Nullable Place place;
    private boolean failing;
    private boolean ended;

    /** {@code failed} gets the reason for a failed write, on any thread, and not again until one succeeds. */
    public Autosave(EditorState state, RecoveryFolder folder, Consumer<String> failed) {
        this.state = state;
        this.folder = folder;
        this.failed = failed;
        state.editing().changed().listen(this::follow);
        state.editing().modified().addListener((property, before, now) -> follow());
    }

    private void follow() {
        boolean modified = state.editing().modified().get();
        boolean hadWork = unsaved != null;
        unsaved = modified
                ? new Unsaved(state.editing().committed(), state.origin().get())
                : null;
        if (modified && due.compareAndSet(false, true)) {
            Background.after(DELAY_MILLIS, this::writeUnlessEnded);
        } else if (!modified && hadWork) {
            Background.after(0, this::writeUnlessEnded);
        }
    }

    private synchronized void writeUnlessEnded() {
        if (!ended) {
            writeNow();
        }
    }

    /** Brings the copy up to date at once, and returns whether that worked. */
    public synchronized boolean writeNow() {
        due.set(false);
        Unsaved work = unsaved;
        try {
            if (place != null
                    && (work == null || (written != null && !written.origin().equals(work.origin())))) {
                RecoveryFolder.Place outdated = place;
                place = null;
                outdated.discard();
            }
            if (work != null && (place == null || !work.equals(written))) {
                place = place == null ? folder.claimNew() : place;
                place.write(work.document(), work.origin(), state.editing().limits());
            }
            written = work;
            failing = false;
        } catch (IOException | BadFileException e) {
            written = null;
            if (!failing) {
                failed.accept(String.valueOf(e.getMessage()));
            }
            failing = true;
        }
        return !failing;
    }

    /** Stops saving. The copy is deleted only if the user has saved the work or discarded it. */
    public synchronized void end(boolean keepCopy) {
        if (!keepCopy) {
            unsaved = null;
        }
        writeNow();
        ended = true;
    }
}
