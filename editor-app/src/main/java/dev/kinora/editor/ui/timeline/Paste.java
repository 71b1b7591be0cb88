package dev.kinora.editor.ui.timeline;

import dev.kinora.editor.edit.timeline.Clipping;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.ui.kit.Texts;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import javafx.scene.input.Clipboard;

/** Pastes the clipboard's text as blocks on every selected node. */
final class Paste {
    static final String KEEPING_TIMES = "edit.pasteKeepingTimes";

    private static final Texts TEXT = Texts.of(Paste.class);

    private Paste() {}

    static void register(EditorState state) {
        state.commands()
                .get(Commands.PASTE)
                .does(
                        Panel.TIMELINE,
                        Paste::hasText,
                        () -> paste(
                                state,
                                OptionalDouble.of(Times.floor(state.playhead().seconds()))));
        state.commands()
                .add(KEEPING_TIMES, TEXT.get(KEEPING_TIMES), CommandMenu.EDIT, 20)
                .keys("Shortcut+Shift+V")
                .does(Paste::hasText, () -> paste(state, OptionalDouble.empty()));
    }

    private static boolean hasText() {
        return Clipboard.getSystemClipboard().hasString();
    }

    private static void paste(EditorState state, OptionalDouble time) {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        List<String> nodes = List.copyOf(state.editing().selection().nodes());
        state.editTimeline(TEXT.get("step.paste"), timeline -> Clipping.paste(timeline, text, nodes, time));
    }
}
