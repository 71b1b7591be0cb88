package dev.kinora.editor.ui.nodes;

import dev.kinora.editor.edit.document.NodeLocks;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.NodeSearch;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.text.Texts;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The document's nodes as a tree, in step with the selection. */
public final class NodesPanel extends BorderPane {
    private static final Texts TEXT = Texts.of(NodesPanel.class);
    private static final List<List<String>> MENU = List.of(
            List.of(Commands.RENAME, Commands.DUPLICATE, Commands.DELETE, LockCommands.LOCK),
            List.of(Commands.CUT, Commands.COPY, Commands.PASTE),
            List.of(NodeCommands.GROUP, NodeCommands.UP, NodeCommands.DOWN, NodeCommands.OUT, NodeCommands.IN),
            List.of(NodeCommands.ROOT, Commands.WRAP_IN_ROOT));

    private final EditorState state;
    private final Fxml parts = Fxml.loadInto(this, "nodes-panel.fxml");
    private final TreeView<String> tree = parts.get("tree");
    private final Map<String, TreeItem<String>> items = new HashMap<>();
    private final Region empty = Styled.emptyState("mdi2s-shape-outline", TEXT.get("empty"));

    private final WindowServices window;
    private final NodeSearch search;

    /** The parents that are folded while there is no search. */
    private Set<String> folded = Set.of();

    private boolean showsSearch;
    private Set<String> locks = Set.of();
    private NodeTree shown = NodeTree.EMPTY;
    private boolean syncing;

    public NodesPanel(WindowServices window, NodeSearch search) {
        this.window = window;
        state = window.state();
        this.search = search;
        window.addStylesheet(NodesPanel.class, "nodes.css");
        new NodeCommands(window, search, this::startRenaming);
        new OrderCommands(window.state());
        LockCommands.addTo(state);

        NodeDragging dragging = new NodeDragging(state);
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tree.setCellFactory(view -> new NodeCell(state, dragging));
        tree.getSelectionModel().getSelectedItems().addListener((InvalidationListener) observable -> selectFromTree());
        tree.setOnContextMenuRequested(event -> CommandControls.contextMenu(state, MENU)
                .show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
        tree.setOnMouseEntered(event -> state.hint().set(TEXT.get("hint")));
        empty.setMouseTransparent(true);

        parts.<StackPane>get("body").getChildren().addAll(empty, search.newNoMatchNote());
        parts.<HBox>get("header").getChildren().add(0, searchField());
        parts.<HBox>get("header").getChildren().add(CommandControls.iconButton(state, NodeCommands.DELETE));
        fillAddMenu(parts.get("add"));
        state.editing().changed().listen(() -> sync(false));
        search.changed().listen(() -> sync(true));
        state.opened().listen(() -> tree.scrollTo(0));
    }

    private Node searchField() {
        TextField field = search.newField("node-search");
        field.setPrefWidth(0);
        HBox.setHgrow(field, Priority.ALWAYS);
        state.commands().get(NodeSearch.COMMAND).does(Panel.NODES, () -> true, () -> {
            window.showPanelOf(this);
            NodeSearch.startTyping(field);
        });
        return field;
    }

    private void fillAddMenu(MenuButton add) {
        for (NodeKind kind : NodeCommands.KINDS) {
            MenuItem item = new MenuItem(ActionStyle.title(kind), Icons.of(ActionStyle.icon(kind)));
            Runnable run = () -> state.commands().run(NodeCommands.addId(kind));
            add.getItems().add(Controls.item("add-" + kind.fileName(), item, run));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void sync(boolean searchChanged) {
        NodeTree nodes = state.editing().document().nodes();
        syncing = true;
        if (searchChanged || (nodes != shown && !looksAlike(nodes, shown))) {
            rebuild(nodes);
        }
        shown = nodes;
        Set<String> locked = NodeLocks.own(state.editing().document());
        if (!locked.equals(locks)) {
            locks = locked;
            tree.refresh();
        }
        Set<String> selected = state.editing().selection().nodes();
        if (!selected.equals(selectedInTree())) {
            showSelection(selected);
        }
        syncing = false;
    }

    /** Whether the tree would look the same. This avoids rebuilding it on every move of a drag on the stage. */
    private static boolean looksAlike(NodeTree one, NodeTree other) {
        Function<NodeSpec, List<?>> look = node -> List.of(node.id(), node.kind(), node.get(NodeFields.VISIBLE));
        IntPredicate alike = index -> one.parentOf(index) == other.parentOf(index)
                && look.apply(one.get(index)).equals(look.apply(other.get(index)));
        return one.size() == other.size() && IntStream.range(0, one.size()).allMatch(alike);
    }

    private void rebuild(NodeTree nodes) {
        if (!showsSearch) {
            folded = items.values().stream()
                    .filter(item -> !item.isExpanded())
                    .map(TreeItem::getValue)
                    .collect(Collectors.toSet());
        }
        showsSearch = search.isActive();
        items.clear();
        tree.getSelectionModel().clearSelection();
        tree.getRoot().getChildren().setAll(itemsOf(nodes.roots()));
        tree.refresh();
        empty.setVisible(nodes.size() == 0);
    }

    private List<TreeItem<String>> itemsOf(List<NodeSpec> siblings) {
        return siblings.stream()
                .filter(node -> search.shows(node.id()))
                .map(this::item)
                .toList();
    }

    private TreeItem<String> item(NodeSpec node) {
        TreeItem<String> item = new TreeItem<>(node.id());
        items.putIfAbsent(node.id(), item);
        item.setExpanded(showsSearch || !folded.contains(node.id()));
        item.getChildren().setAll(itemsOf(node.children()));
        return item;
    }

    private void showSelection(Set<String> ids) {
        tree.getSelectionModel().clearSelection();
        List<TreeItem<String>> chosen =
                ids.stream().map(items::get).filter(Objects::nonNull).toList();
        for (TreeItem<String> item : chosen) {
            for (TreeItem<String> parent = item.getParent(); parent != null; parent = parent.getParent()) {
                parent.setExpanded(true);
            }
        }
        int[] rows = chosen.stream().mapToInt(tree::getRow).toArray();
        if (rows.length > 0) {
            tree.getSelectionModel().selectIndices(rows[0], rows);
            // The flow scrolls only as far as needed, where the tree itself would put the row at the top.
            if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                tree.layout();
                flow.scrollTo(rows[0]);
                // A row just past the edge comes only partly into view at the first call.
                tree.layout();
                flow.scrollTo(rows[0]);
            }
        }
    }

    private Set<String> selectedInTree() {
        return tree.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(TreeItem::getValue)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private void selectFromTree() {
        if (!syncing) {
            // The tree reports a change before it has finished making it.
            Platform.runLater(() -> state.editing().select(Selection.ofNodes(selectedInTree())));
        }
    }

    private void startRenaming(String id) {
        window.showPanelOf(this);
        if (!search.shows(id)) {
            search.text().set("");
        }
        showSelection(Set.of(id));
        tree.layout();
        for (Node node : tree.lookupAll(".tree-cell")) {
            if (node instanceof NodeCell cell && cell.isVisible() && id.equals(cell.getItem())) {
                cell.startRenaming();
            }
        }
    }
}
