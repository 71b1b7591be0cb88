package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.edit.timeline.ClipboardEdits;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.internal.text.Texts;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Copies and cuts the selected blocks as action JSON, which a text editor can take too. */
public final class BlockClipboard {
    private static final Texts TEXT = Texts.of(BlockClipboard.class);

    private BlockClipboard() {}

    public static void register(EditorState state) {
        state.commands().get(Commands.COPY).does(Panel.TIMELINE, () -> BlockCommands.claims(state), () -> copy(state));
        state.commands().get(Commands.CUT).does(Panel.TIMELINE, () -> BlockCommands.claims(state), () -> {
            if (copy(state)) {
                state.editTimeline(TEXT.get("step.cut"), timeline -> BlockCommands.delete(state, timeline));
            }
        });
    }

    private static boolean copy(EditorState state) {
        Optional<String> json = ClipboardEdits.copy(
                state.editing().timeline(), state.editing().selection().blocks());
        json.ifPresentOrElse(
                text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)),
                () -> state.notice(TEXT.get("selectFirst")));
        return json.isPresent();
    }
}
