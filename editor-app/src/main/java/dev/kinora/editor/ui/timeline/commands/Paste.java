package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.edit.timeline.ClipboardEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.code.reading.CodePaste;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import javafx.scene.input.Clipboard;

/** Pastes the clipboard's action JSON or source code as blocks on every selected node. */
public final class Paste {
    static final String KEEPING_TIMES = "edit.pasteKeepingTimes";

    private static final Texts TEXT = Texts.of(Paste.class);

    private final EditorState state;
    private final PasteNotes notes;

    private Paste(EditorState state, PasteNotes notes) {
        this.state = state;
        this.notes = notes;
    }

    public static void register(EditorState state, PasteNotes notes) {
        Paste pasting = new Paste(state, notes);
        state.commands()
                .get(Commands.PASTE)
                .does(
                        Panel.TIMELINE,
                        Paste::hasText,
                        () -> pasting.paste(
                                OptionalDouble.of(Times.floor(state.playhead().seconds()))));
        state.commands()
                .add(KEEPING_TIMES, TEXT.get(KEEPING_TIMES), CommandMenu.EDIT, 20)
                .keys("Shortcut+Shift+V")
                .does(Paste::hasText, () -> pasting.paste(OptionalDouble.empty()));
    }

    private static boolean hasText() {
        return Clipboard.getSystemClipboard().hasString();
    }

    private void paste(OptionalDouble time) {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        List<String> nodes = List.copyOf(state.editing().selection().nodes());
        if (CodePaste.isCode(text)) {
            state.longEdits()
                    .start(
                            TEXT.get("step.pasteCode"),
                            (timeline, work) -> readCode(timeline, text, nodes, time.orElse(0), work),
                            Runnable::run);
        } else {
            state.editTimelineAtLength(
                    TEXT.get("step.paste"),
                    (timeline, work) -> ClipboardEdits.paste(timeline, text, nodes, time, work));
        }
    }

    /** Runs on any thread, and returns what the UI thread is to do. */
    private Runnable readCode(Timeline timeline, String text, List<String> nodes, double time, Work work) {
        try {
            CodePaste code = new CodePaste(text, work);
            CodePaste.Result pasted = code.into(timeline, nodes, time);
            return () -> {
                state.editTimeline(TEXT.get("step.pasteCode"), unchanged -> pasted.edit());
                if (pasted.edit() instanceof Edit.Done) {
                    String language = TEXT.get("language." + code.language());
                    state.notice(TEXT.get("paste.done", language, pasted.notes().size()));
                    notes.show(language, pasted.notes());
                }
            };
        } catch (ImportRefusal refusal) {
            return () -> state.notice(TEXT.get(
                    "paste.refused",
                    String.valueOf(refusal.message().place().line()),
                    refusal.message().text()));
        }
    }
}
