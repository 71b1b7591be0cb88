package dev.kinora.editor.ui.nodes;

import dev.kinora.editor.edit.document.NewNodes;
import dev.kinora.editor.edit.document.NodeCopies;
import dev.kinora.editor.edit.document.NodeEdits;
import dev.kinora.editor.edit.document.NodeGrouping;
import dev.kinora.editor.edit.document.Reparenting;
import dev.kinora.editor.edit.document.RootEdits;
import dev.kinora.editor.edit.document.TreePosition;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.AssetPlacing;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.NodeSearch;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.text.Texts;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.input.Clipboard;

/** The Node menu, and what the Edit menu's shared commands mean for nodes. */
final class NodeCommands {
    static final List<NodeKind> KINDS = List.of(
            NodeKind.RECT,
            NodeKind.ELLIPSE,
            NodeKind.SPRITE,
            NodeKind.LABEL,
            NodeKind.PROGRESS,
            NodeKind.PARTICLES,
            NodeKind.NODE);
    static final String DELETE = "node.delete";
    static final String GROUP = "node.group";
    static final String ROOT = "node.root";
    static final String UP = "node.up";
    static final String DOWN = "node.down";
    static final String OUT = "node.out";
    static final String IN = "node.in";

    private static final Texts TEXT = Texts.of(NodeCommands.class);

    private final WindowServices window;
    private final NodeSearch search;
    private final EditorState state;
    private final Editing editing;
    private final Commands.Adder menu;

    NodeCommands(WindowServices window, NodeSearch search, Consumer<String> startRenaming) {
        this.window = window;
        this.search = search;
        this.state = window.state();
        this.editing = state.editing();

        Commands commands = state.commands();
        menu = commands.in(CommandMenu.NODE, TEXT);
        KINDS.forEach(kind -> menu.add(addId(kind), 10).does(() -> addNode(kind)));
        menu.add(GROUP, 20).does(this::hasNodes, this::group);
        menu.add(ROOT, 20).label(this::rootLabel).does(() -> nodes().roots().size() == 1, this::toggleRoot);
        menu.add(Commands.WRAP_IN_ROOT, 20).does(() -> nodes().rootNode().isEmpty(), this::wrapInRoot);
        addMove(UP, "Shortcut+Up", this::previousSibling, TreePosition::before);
        Function<String, TreePosition> behind = id -> TreePosition.after(nodes(), id);
        addMove(
                DOWN,
                "Shortcut+Down",
                id -> Optional.ofNullable(behind.apply(id).before()),
                TreePosition::after);
        addMove(
                OUT,
                "Shortcut+Left",
                id -> Optional.ofNullable(behind.apply(id).parent())
                        .filter(parent -> !editing.document().isRoot(parent)),
                TreePosition::after);
        addMove(IN, "Shortcut+Right", this::previousSibling, (nodes, id) -> TreePosition.inside(id));
        menu.add(DELETE, 40).icon("mdi2t-trash-can-outline").does(this::hasNodes, this::delete);

        handleForNodes(Commands.DELETE, this::delete);
        handleForNodes(
                Commands.DUPLICATE,
                () -> insert("step.duplicate", NodeCopies.duplicate(editing.document(), selected())));
        handleForNodes(
                Commands.RENAME,
                () -> startRenaming.accept(selected().iterator().next()));
        handleForNodes(Commands.COPY, this::copy);
        handleForNodes(Commands.CUT, () -> {
            copy();
            delete();
        });
        commands.get(Commands.PASTE).does(Panel.NODES, () -> copiedNodes().isPresent(), this::paste);
        commands.get(Commands.SELECT_ALL).does(Panel.NODES, () -> nodes().size() > 0, this::selectAll);
    }

    private void selectAll() {
        editing.select(Selection.ofNodes(search.found()));
    }

    /** While blocks are selected, the timeline handles the command, wherever the pointer is: Delete must spare the node. */
    private void handleForNodes(String id, Runnable action) {
        BooleanSupplier onlyNodesSelected =
                () -> hasNodes() && editing.selection().blocks().isEmpty();
        state.commands().get(id).does(Panel.NODES, onlyNodesSelected, action);
    }

    static String addId(NodeKind kind) {
        return "node.add." + kind.fileName();
    }

    /** Adds a command that moves the one selected node to a place by the node that {@code neighbour} finds for it. */
    private void addMove(
            String id,
            String keys,
            Function<String, Optional<String>> neighbour,
            BiFunction<NodeTree, String, TreePosition> place) {
        Supplier<Optional<TreePosition>> position = () -> selected().size() == 1
                ? neighbour.apply(selected().iterator().next()).map(other -> place.apply(nodes(), other))
                : Optional.empty();
        menu.add(id, 30).keys(keys).actsOn(position, to -> move(state, selected(), to));
    }

    private Optional<String> previousSibling(String id) {
        NodeTree nodes = nodes();
        int index = nodes.indexOf(id);
        return IntStream.range(0, index)
                .filter(other -> nodes.parentOf(other) == nodes.parentOf(index))
                .mapToObj(other -> nodes.get(other).id())
                .reduce((earlier, later) -> later);
    }

    static void move(EditorState state, Set<String> ids, TreePosition position) {
        Pose rest = state.preview().frames().rest();
        state.editing().edit(TEXT.get("step.move"), before -> {
            Document moved = Reparenting.move(before.document(), ids, position, rest);
            return before.withDocument(moved).withSelection(Selection.ofNodes(ids));
        });
    }

    private NodeTree nodes() {
        return editing.document().nodes();
    }

    private Set<String> selected() {
        return editing.selection().nodes();
    }

    private boolean hasNodes() {
        return !selected().isEmpty();
    }

    private TreePosition besideSelection() {
        return selected().stream()
                .reduce((earlier, later) -> later)
                .map(id -> TreePosition.after(nodes(), id))
                .orElse(TreePosition.LAST_ROOT);
    }

    private void addNode(NodeKind kind) {
        switch (kind) {
            case SPRITE ->
                window.pickAsset(
                        AssetChoice.PICTURE,
                        picture -> addNode(AssetPlacing.nodeOf(
                                picture, nodes(), state.preview().assets())));
            case LABEL ->
                addNode(NewNodes.of(kind, kind.fileName(), nodes())
                        .with(NodeFields.TEXT, TEXT.get("label.text"))
                        .with(NodeFields.FONT_SIZE, 32f));
            case NODE -> addNode(newGroup());
            case PARTICLES ->
                window.pickAsset(
                        AssetChoice.EFFECT,
                        effect -> AssetPlacing.place(
                                state,
                                List.of(effect),
                                editing.document().stage().size().times(0.5f)));
            case RECT, ELLIPSE, PROGRESS -> addNode(NewNodes.of(kind, kind.fileName(), nodes()));
        }
    }

    private void addNode(NodeSpec made) {
        NodeSpec node = NewNodes.measured(made, state.preview().assets());
        TreePosition position = selected().stream()
                .findFirst()
                .filter(id -> !nodes().find(id).orElseThrow().descriptor().draws())
                .map(TreePosition::inside)
                .orElseGet(this::besideSelection);
        Vec2 middle = editing.document().stage().size().times(0.5f);
        Pose rest = state.preview().frames().rest();
        Document added = NewNodes.add(editing.document(), node, position, middle, rest);
        editAndSelect(TEXT.get("step.add", ActionStyle.title(node.kind())), added, List.of(node.id()));
    }

    private NodeSpec newGroup() {
        return NewNodes.of(NodeKind.NODE, "group", nodes());
    }

    private void group() {
        AnimationSpec still = AnimationSpec.of("", List.of());
        Function<Document, Pose> rest = document ->
                state.preview().frameCache().framesOf(document, still).rest();
        NodeGrouping grouping = new NodeGrouping(editing.document(), selected(), rest);
        Consumer<String> refuse =
                id -> state.notice(TEXT.get(editing.document().isRoot(id) ? "group.root" : "group.refused", id));
        grouping.obstacle().ifPresentOrElse(refuse, () -> {
            NodeSpec group = newGroup();
            editAndSelect(TEXT.get("step.group"), grouping.into(group), List.of(group.id()));
        });
    }

    private String rootLabel() {
        return TEXT.get(nodes().rootNode().isPresent() ? "node.unroot" : ROOT);
    }

    private void toggleRoot() {
        String id = nodes().get(0).id();
        editAndSelect(
                rootLabel(),
                RootEdits.mark(editing.document(), id, nodes().rootNode().isEmpty()),
                List.of(id));
    }

    private void wrapInRoot() {
        Document wrapped = RootEdits.wrapAll(editing.document());
        editAndSelect(
                TEXT.get(Commands.WRAP_IN_ROOT),
                wrapped,
                List.of(wrapped.nodes().get(0).id()));
    }

    private void delete() {
        editing.editDocument(
                TEXT.get("step.delete", selected().size()), document -> NodeEdits.delete(document, selected()));
    }

    private void copy() {
        Controls.copyToClipboard(DocumentWriter.write(NodeCopies.copy(editing.document(), selected())));
    }

    private static Optional<Document> copiedNodes() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        try {
            return Optional.of(DocumentReader.read(text.getBytes(StandardCharsets.UTF_8)))
                    .filter(copy -> copy.nodes().size() > 0);
        } catch (UnreadableFileException e) {
            return Optional.empty();
        }
    }

    private void paste() {
        copiedNodes()
                .ifPresent(copy -> insert("step.paste", NodeCopies.paste(editing.document(), copy, besideSelection())));
    }

    private void insert(String step, NodeCopies.Pasted pasted) {
        editAndSelect(TEXT.get(step), pasted.document(), pasted.roots());
    }

    private void editAndSelect(String label, Document changed, Collection<String> nodes) {
        editing.edit(label, before -> before.withDocument(changed).withSelection(Selection.ofNodes(nodes)));
    }
}
