package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.edit.timeline.ClipboardEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.code.reading.CodePaste;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import javafx.scene.input.Clipboard;

/** Pastes the clipboard's action JSON or source code as blocks on every selected node. */
public final class Paste {
    static final String KEEPING_TIMES = "edit.pasteKeepingTimes";

    private static final Texts TEXT = Texts.of(Paste.class);

    private Paste() {}

    public static void register(EditorState state, PasteNotes notes) {
        state.commands()
                .get(Commands.PASTE)
                .does(
                        Panel.TIMELINE,
                        Paste::hasText,
                        () -> paste(
                                state,
                                notes,
                                OptionalDouble.of(Times.floor(state.playhead().seconds()))));
        state.commands()
                .add(KEEPING_TIMES, TEXT.get(KEEPING_TIMES), CommandMenu.EDIT, 20)
                .keys("Shortcut+Shift+V")
                .does(Paste::hasText, () -> paste(state, notes, OptionalDouble.empty()));
    }

    private static boolean hasText() {
        return Clipboard.getSystemClipboard().hasString();
    }

    private static void paste(EditorState state, PasteNotes notes, OptionalDouble time) {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        List<String> nodes = List.copyOf(state.editing().selection().nodes());
        if (!CodePaste.isCode(text)) {
            state.editTimelineAtLength(TEXT.get("step.paste"), (timeline, work) -> {
                // A character takes about as long to read as a node does to tick.
                work.spend((long) text.length() * nodes.size());
                return ClipboardEdits.paste(timeline, text, nodes, time);
            });
            return;
        }
        try {
            CodePaste code = new CodePaste(text);
            CodePaste.Result pasted = code.into(state.editing().timeline(), nodes, time.orElse(0));
            state.editTimeline(TEXT.get("step.pasteCode"), timeline -> pasted.edit());
            if (pasted.edit() instanceof Edit.Done) {
                String language = TEXT.get("language." + code.language());
                state.notice(TEXT.get("paste.done", language, pasted.notes().size()));
                notes.show(language, pasted.notes());
            }
        } catch (ImportRefusal refusal) {
            state.notice(TEXT.get(
                    "paste.refused",
                    String.valueOf(refusal.message().place().line()),
                    refusal.message().text()));
        }
    }
}
