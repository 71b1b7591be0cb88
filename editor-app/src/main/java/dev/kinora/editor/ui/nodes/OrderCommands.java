package dev.kinora.editor.ui.nodes;

import dev.kinora.editor.edit.keying.Restacking;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Posing;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Texts;
import java.util.Map;
import java.util.Set;

/** The commands that change a node's z as the inspector does, so that Record makes a {@code SetZ} of it. */
final class OrderCommands {
    private static final Texts TEXT = Texts.of(OrderCommands.class);

    private final EditorState state;

    OrderCommands(EditorState state) {
        this.state = state;
        add("node.order.front", "Shortcut+Shift+Close Bracket", Integer.MAX_VALUE);
        add("node.order.forward", "Shortcut+Close Bracket", 1);
        add("node.order.backward", "Shortcut+Open Bracket", -1);
        add("node.order.back", "Shortcut+Shift+Open Bracket", Integer.MIN_VALUE);
    }

    private void add(String id, String keys, int places) {
        state.commands()
                .in(CommandMenu.NODE, TEXT)
                .add(id, 35)
                .keys(keys)
                .does(() -> selected().size() == 1, () -> move(TEXT.get(id), places));
    }

    private Set<String> selected() {
        return state.editing().selection().nodes();
    }

    private void move(String step, int places) {
        String node = selected().iterator().next();
        Map<String, Integer> zs = Restacking.move(state.posing().pose(), node, places);
        if (zs.isEmpty()) {
            state.notice(TEXT.get(places > 0 ? "order.foremost" : "order.hindmost", node));
            return;
        }
        Posing.PoseChange change = state.posing().begin();
        change.show(NodeFields.Z, zs);
        change.commit(step);
    }
}
