package dev.kinora.editor.ui.nodes;

import dev.kinora.editor.edit.document.NodeLocks;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.text.Texts;
import java.util.Set;

/** The command that locks nodes against the pointer on the stage. */
final class LockCommands {
    static final String LOCK = "node.lock";
    private static final Texts TEXT = Texts.of(LockCommands.class);

    private LockCommands() {}

    static void addTo(EditorState state) {
        Editing editing = state.editing();
        state.commands()
                .add(LOCK, TEXT.get(LOCK), CommandMenu.NODE, 20)
                .keys("Shift+L")
                .does(
                        () -> !editing.selection().nodes().isEmpty(),
                        () -> toggle(editing, editing.selection().nodes()));
    }

    static void toggle(Editing editing, Set<String> nodes) {
        boolean unlocks = NodeLocks.own(editing.document()).containsAll(nodes);
        editing.editDocument(
                TEXT.get(unlocks ? "step.unlock" : "step.lock"), document -> NodeLocks.toggle(document, nodes));
    }
}
