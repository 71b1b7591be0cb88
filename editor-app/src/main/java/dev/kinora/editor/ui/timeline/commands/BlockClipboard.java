package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.edit.timeline.ClipboardEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.code.reading.CodePaste;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.input.Clipboard;

/** Copies blocks as action JSON, which a text editor can take too, and pastes JSON or code on every selected node. */
public final class BlockClipboard {
    static final String KEEPING_TIMES = "edit.pasteKeepingTimes";

    private static final Texts TEXT = Texts.of(BlockClipboard.class);

    private final EditorState state;
    private final PasteNotes notes;

    /** What was last copied from the open document. */
    private String copiedHere = "";

    public BlockClipboard(EditorState state, PasteNotes notes) {
        this.state = state;
        this.notes = notes;
        state.opened().listen(() -> copiedHere = "");
        Commands commands = state.commands();
        commands.get(Commands.COPY).does(Panel.TIMELINE, () -> BlockCommands.claims(state), this::copy);
        commands.get(Commands.CUT).does(Panel.TIMELINE, () -> BlockCommands.claims(state), () -> {
            if (copy()) {
                state.editTimeline(TEXT.get("step.cut"), timeline -> BlockCommands.delete(state, timeline));
            }
        });
        Runnable atPlayhead = () -> paste(OptionalDouble.of(
                state.editing().timeline().startOn(Math.max(0, state.playhead().frame()), node -> true)));
        commands.get(Commands.PASTE).does(Panel.TIMELINE, BlockClipboard::hasText, atPlayhead);
        commands.add(KEEPING_TIMES, TEXT.get(KEEPING_TIMES), CommandMenu.EDIT, 20)
                .keys("Shortcut+Shift+V")
                .does(BlockClipboard::hasText, () -> paste(OptionalDouble.empty()));
    }

    private boolean copy() {
        Optional<String> json = ClipboardEdits.copy(
                state.editing().timeline(), state.editing().selection().blocks());
        json.ifPresentOrElse(Controls::copyToClipboard, () -> state.notice(TEXT.get("selectFirst")));
        copiedHere = json.orElse(copiedHere);
        return json.isPresent();
    }

    private static boolean hasText() {
        return Clipboard.getSystemClipboard().hasString();
    }

    private void paste(OptionalDouble time) {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        List<String> nodes = List.copyOf(state.editing().selection().nodes());
        if (CodePaste.isCode(text)) {
            Path folder = state.origin().get().folder();
            state.longEdits()
                    .start(
                            TEXT.get("step.pasteCode"),
                            (timeline, work) -> readCode(timeline, folder, text, nodes, time.orElse(0), work),
                            Runnable::run);
        } else {
            boolean fromHere = text.lines().toList().equals(copiedHere.lines().toList());
            state.longEdits()
                    .start(
                            TEXT.get("step.paste"),
                            (timeline, work) -> ClipboardEdits.paste(timeline, text, fromHere, nodes, time, work),
                            change -> state.editWithMotions(TEXT.get("step.paste"), change));
        }
    }

    /** Runs on any thread, and returns what the UI thread is to do. */
    private Runnable readCode(Timeline timeline, Path folder, String text, List<String> nodes, double time, Work work) {
        try {
            CodePaste code = new CodePaste(text, work);
            code.findArt(timeline.document(), folder);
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
