package dev.kinora.editor.ui.files;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.files.RecoveryFolder;
import dev.kinora.editor.state.Autosave;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.text.Texts;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;

/** Offers the unsaved work that an editor left behind when it did not end properly. */
public final class RecoveryOffer {
    private static final Texts TEXT = Texts.of(RecoveryOffer.class);

    private final EditorState state;
    private final RecoveryFolder folder;
    private final Autosave autosave;
    private final Dialogs dialogs;
    private final FileCommands files;

    public RecoveryOffer(
            EditorState state, RecoveryFolder folder, Autosave autosave, Dialogs dialogs, FileCommands files) {
        this.state = state;
        this.folder = folder;
        this.autosave = autosave;
        this.dialogs = dialogs;
        this.files = files;
        state.commands()
                .add("file.recover", TEXT.get("file.recover"), CommandMenu.FILE, 10)
                .does(() -> {
                    if (offer() == 0) {
                        state.notice(TEXT.get("recover.none"));
                    }
                });
    }

    /** Offers each copy in turn until one is taken, and returns how many there were. */
    public int offer() {
        try {
            List<RecoveryFolder.Place> left = folder.claimLeftBehind();
            boolean taken = false;
            for (RecoveryFolder.Place place : left) {
                try (place) {
                    taken = taken || offer(place);
                } catch (IOException | BadFileException e) {
                    dialogs.tell(
                            TEXT.get("recover.failed"),
                            TEXT.get("recover.failed.text", String.valueOf(e.getMessage()), place.copy()));
                }
            }
            if (taken) {
                state.notice(TEXT.get("recover.done", state.origin().get().name()));
            }
            return left.size();
        } catch (IOException e) {
            dialogs.tell(TEXT.get("recover.failed"), String.valueOf(e.getMessage()));
            return 1;
        }
    }

    private boolean offer(RecoveryFolder.Place place) throws IOException, BadFileException {
        Origin origin = place.origin();
        Path file = origin.file();
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withZone(ZoneId.systemDefault())
                .format(place.writtenAt());
        boolean fileIsNewer =
                file != null && file.toFile().lastModified() > place.writtenAt().toEpochMilli();
        String text = TEXT.get("recover.text", when) + (fileIsNewer ? "\n\n" + TEXT.get("recover.overtaken") : "");
        String title = TEXT.get("recover.title", origin.name());
        Dialogs.Answer answer =
                dialogs.ask(title, text, TEXT.get("recover.yes"), TEXT.get("recover.no"), TEXT.get("recover.later"));
        if (answer == Dialogs.Answer.NO) {
            place.discard();
        }
        if (answer != Dialogs.Answer.YES || !files.mayDropDocument()) {
            return false;
        }
        state.open(DocumentFile.read(place.copy()).document(), origin);
        state.editing().markUnsaved();
        if (autosave.writeNow()) {
            place.discard();
        }
        return true;
    }
}
