package dev.kinora.editor.ui.nodes;

import dev.kinora.editor.edit.document.Reparenting;
import dev.kinora.editor.edit.document.TreePosition;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.motions.MotionDrag;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.text.Texts;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;

/** Reorders and reparents nodes by dragging rows: onto a row's middle to go inside it, onto an edge to go beside it. */
final class NodeDragging {
    private static final Texts TEXT = Texts.of(NodeDragging.class);
    private static final DataFormat NODES = new DataFormat("application/x-kinora-nodes");
    private static final double EDGE = 0.28;

    private enum Zone {
        BEFORE,
        INSIDE,
        AFTER,
        REFUSED;

        PseudoClass pseudoClass() {
            return PseudoClass.getPseudoClass("drop-" + name().toLowerCase(Locale.ROOT));
        }
    }

    private final EditorState state;
    private Set<String> dragged = Set.of();

    NodeDragging(EditorState state) {
        this.state = state;
    }

    void install(TreeCell<String> cell) {
        cell.setOnDragDetected(event -> start(cell));
        cell.setOnDragOver(event -> over(cell, event));
        cell.setOnDragExited(event -> mark(cell, null));
        cell.setOnDragDropped(event -> drop(cell, event));
        MotionDrag.acceptOnNodes(
                cell,
                state,
                event -> Optional.ofNullable(cell.getItem()),
                node -> mark(cell, node.isPresent() ? Zone.INSIDE : null));
    }

    private void start(TreeCell<String> cell) {
        if (!cell.isEmpty()) {
            Set<String> selected = state.editing().selection().nodes();
            dragged = selected.contains(cell.getItem()) ? selected : Set.of(cell.getItem());
            cell.startDragAndDrop(TransferMode.MOVE).setContent(Map.of(NODES, String.join("\n", dragged)));
        }
    }

    private void over(TreeCell<String> cell, DragEvent event) {
        if (event.getGestureSource() == null || !event.getDragboard().hasContent(NODES)) {
            return;
        }
        Zone zone = zone(cell, event);
        boolean possible = Reparenting.isPossible(state.editing().document().nodes(), dragged, position(cell, zone));
        mark(cell, possible ? zone : Zone.REFUSED);
        state.hint().set(TEXT.get(possible ? "drag.hint" : "drag.refused"));
        if (possible) {
            event.acceptTransferModes(TransferMode.MOVE);
        }
        event.consume();
    }

    private void drop(TreeCell<String> cell, DragEvent event) {
        if (event.getDragboard().hasContent(NODES)) {
            TreePosition position = position(cell, zone(cell, event));
            mark(cell, null);
            NodeCommands.move(state, dragged, position);
            event.setDropCompleted(true);
            event.consume();
        }
    }

    private static Zone zone(TreeCell<String> cell, DragEvent event) {
        double share = event.getY() / cell.getHeight();
        if (cell.isEmpty() || share < EDGE) {
            return Zone.BEFORE;
        }
        return share > 1 - EDGE ? Zone.AFTER : Zone.INSIDE;
    }

    private TreePosition position(TreeCell<String> cell, Zone zone) {
        NodeTree nodes = state.editing().document().nodes();
        if (cell.isEmpty()) {
            return TreePosition.LAST_ROOT;
        }
        TreeItem<String> item = cell.getTreeItem();
        // The line below an open parent lies above its first child.
        boolean open = item.isExpanded() && !item.isLeaf();
        return switch (zone) {
            case BEFORE -> TreePosition.before(nodes, item.getValue());
            case AFTER ->
                open
                        ? TreePosition.before(nodes, item.getChildren().get(0).getValue())
                        : TreePosition.after(nodes, item.getValue());
            case INSIDE, REFUSED -> TreePosition.inside(item.getValue());
        };
    }

    private static void mark(TreeCell<String> cell, @Nullable Zone shown) {
        for (Zone zone : Zone.values()) {
            cell.pseudoClassStateChanged(zone.pseudoClass(), zone == shown && !cell.isEmpty());
        }
    }
}
