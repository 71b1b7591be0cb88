package dev.kinora.editor.ui.nodes;

import dev.kinora.editor.edit.document.NewNodes;
import dev.kinora.editor.edit.document.NodeCopies;
import dev.kinora.editor.edit.document.NodeEdits;
import dev.kinora.editor.edit.document.NodeGrouping;
import dev.kinora.editor.edit.document.Reparenting;
import dev.kinora.editor.edit.document.TreePosition;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.AssetPlacing;
import dev.kinora.editor.ui.kit.WindowServices;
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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** The Node menu, and what the Edit menu's shared commands mean for nodes. */
final class NodeCommands {
    static final List<NodeKind> KINDS =
            List.of(NodeKind.RECT, NodeKind.ELLIPSE, NodeKind.SPRITE, NodeKind.LABEL, NodeKind.PROGRESS, NodeKind.NODE);
    static final String DELETE = "node.delete";
    static final String GROUP = "node.group";
    static final String UP = "node.up";
    static final String DOWN = "node.down";
    static final String OUT = "node.out";
    static final String IN = "node.in";

    private static final Texts TEXT = Texts.of(NodeCommands.class);

    private final WindowServices window;
    private final EditorState state;
    private final Editing editing;
    private final Consumer<String> startRenaming;

    NodeCommands(WindowServices window, Consumer<String> startRenaming) {
        this.window = window;
        this.state = window.state();
        this.editing = state.editing();
        this.startRenaming = startRenaming;
    }

    static String addId(NodeKind kind) {
        return "node.add." + kind.fileName();
    }

    void register() {
        Commands commands = state.commands();
        KINDS.forEach(kind -> add(addId(kind), 10).does(() -> addNode(kind)));
        add(GROUP, 20).does(this::hasNodes, this::group);
        addMove(
                UP,
                "Shortcut+Up",
                (nodes, id) -> previousSibling(nodes, id).map(previous -> TreePosition.before(nodes, previous)));
        addMove(
                DOWN,
                "Shortcut+Down",
                (nodes, id) -> Optional.ofNullable(TreePosition.after(nodes, id).before())
                        .map(next -> TreePosition.after(nodes, next)));
        addMove(
                OUT,
                "Shortcut+Left",
                (nodes, id) -> Optional.ofNullable(TreePosition.after(nodes, id).parent())
                        .map(parent -> TreePosition.after(nodes, parent)));
        addMove(IN, "Shortcut+Right", (nodes, id) -> previousSibling(nodes, id).map(TreePosition::inside));
        add(DELETE, 40).icon("mdi2t-trash-can-outline").does(this::hasNodes, this::delete);

        handleForNodes(Commands.DELETE, this::delete);
        handleForNodes(
                Commands.DUPLICATE,
                () -> paste(TEXT.get("step.duplicate"), NodeCopies.duplicate(editing.document(), selected())));
        handleForNodes(
                Commands.RENAME,
                () -> startRenaming.accept(selected().iterator().next()));
        handleForNodes(Commands.COPY, this::copy);
        handleForNodes(Commands.CUT, () -> {
            copy();
            delete();
        });
        commands.get(Commands.PASTE)
                .does(
                        Panel.NODES,
                        () -> copiedNodes().isPresent(),
                        () -> copiedNodes()
                                .ifPresent(copy -> paste(
                                        TEXT.get("step.paste"),
                                        NodeCopies.paste(editing.document(), copy, besideSelection()))));
        commands.get(Commands.SELECT_ALL)
                .does(
                        Panel.NODES,
                        () -> nodes().size() > 0,
                        () -> editing.select(Selection.ofNodes(
                                nodes().all().stream().map(NodeSpec::id).toList())));
    }

    /** While blocks are selected, the timeline handles the command, wherever the pointer is: Delete must spare the node. */
    private void handleForNodes(String id, Runnable action) {
        BooleanSupplier onlyNodesSelected =
                () -> hasNodes() && editing.selection().blocks().isEmpty();
        state.commands().get(id).does(Panel.NODES, onlyNodesSelected, action);
    }

    private Command add(String id, int group) {
        return state.commands().add(id, TEXT.get(id), CommandMenu.NODE, group);
    }

    private void addMove(String id, String keys, BiFunction<NodeTree, String, Optional<TreePosition>> destination) {
        Supplier<Optional<TreePosition>> position = () -> selected().size() == 1
                ? destination.apply(nodes(), selected().iterator().next())
                : Optional.empty();
        add(id, 30)
                .keys(keys)
                .does(
                        () -> position.get().isPresent(),
                        () -> position.get().ifPresent(to -> move(state, selected(), to)));
    }

    private static Optional<String> previousSibling(NodeTree nodes, String id) {
        int index = nodes.indexOf(id);
        return IntStream.range(0, index)
                .filter(other -> nodes.parentOf(other) == nodes.parentOf(index))
                .mapToObj(other -> nodes.get(other).id())
                .reduce((earlier, later) -> later);
    }

    static void move(EditorState state, Set<String> ids, TreePosition position) {
        Pose rest = state.preview().recording().rest();
        state.editing()
                .edit(
                        TEXT.get("step.move"),
                        before -> before.withDocument(Reparenting.move(before.document(), ids, position, rest))
                                .withSelection(Selection.ofNodes(ids)));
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
        Document added = NewNodes.add(
                editing.document(),
                node,
                position,
                middle,
                state.preview().recording().rest());
        editing.edit(
                TEXT.get("step.add", ActionStyle.title(node.kind())),
                before -> before.withDocument(added).withSelection(Selection.ofNode(node.id())));
    }

    private NodeSpec newGroup() {
        return NewNodes.of(NodeKind.NODE, "group", nodes());
    }

    private void group() {
        NodeGrouping grouping = new NodeGrouping(
                editing.document(),
                selected(),
                document -> state.preview()
                        .recorder()
                        .record(document, AnimationSpec.of("", List.of()))
                        .rest());
        grouping.obstacle().ifPresentOrElse(id -> state.notice(TEXT.get("group.refused", id)), () -> {
            NodeSpec group = newGroup();
            Document grouped = grouping.into(group);
            editing.edit(
                    TEXT.get("step.group"),
                    before -> before.withDocument(grouped).withSelection(Selection.ofNode(group.id())));
        });
    }

    private void delete() {
        editing.editDocument(
                TEXT.get("step.delete", selected().size()), document -> NodeEdits.delete(document, selected()));
    }

    private void copy() {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT, DocumentWriter.write(NodeCopies.copy(editing.document(), selected()))));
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

    private void paste(String step, NodeCopies.Pasted pasted) {
        editing.edit(
                step,
                before -> before.withDocument(pasted.document()).withSelection(Selection.ofNodes(pasted.roots())));
    }
}
