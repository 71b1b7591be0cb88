package dev.kinora.editor.ui.kit;

import dev.kinora.editor.edit.document.NodeEdits;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Selection;
import dev.kinora.internal.text.Texts;
import java.util.Map;
import java.util.Optional;

/** Renames a node from wherever the user typed the new id. */
public final class NodeRenaming {
    private static final Texts TEXT = Texts.of(NodeRenaming.class);

    private NodeRenaming() {}

    /** Makes the edit, or returns why the id is refused. */
    public static Optional<String> rename(Editing editing, String id, String typed) {
        String wanted = typed.strip();
        if (wanted.isEmpty()) {
            return Optional.of(TEXT.get("rename.empty"));
        }
        if (!wanted.equals(id) && editing.document().nodes().contains(wanted)) {
            return Optional.of(TEXT.get("rename.taken", wanted));
        }
        editing.edit(
                TEXT.get("rename.step"),
                before -> before.withDocument(NodeEdits.rename(before.document(), Map.of(id, wanted)))
                        .withSelection(Selection.ofNodes(before.selection().nodes().stream()
                                .map(node -> node.equals(id) ? wanted : node)
                                .toList())));
        return Optional.empty();
    }
}
