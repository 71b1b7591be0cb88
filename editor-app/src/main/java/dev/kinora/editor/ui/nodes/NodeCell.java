package dev.kinora.editor.ui.nodes;

import dev.kinora.editor.edit.document.NodeLocks;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.NodeRenaming;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.Typing;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.event.Event;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** One row of the node tree: its kind, its id, and an eye that hides it. */
final class NodeCell extends TreeCell<String> {
    private static final Texts TEXT = Texts.of(NodeCell.class);
    private static final PseudoClass HIDDEN = PseudoClass.getPseudoClass("hidden");

    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");

    private final EditorState state;
    private final FontIcon kind = new FontIcon();
    private final Label name = new Label();
    private final Label rootMark = Styled.label(TEXT.get("root.mark"), "root-mark");
    private final FontIcon eyeIcon = new FontIcon();
    private final StackPane eye = Styled.as(new StackPane(eyeIcon), "eye");
    private final FontIcon lockIcon = new FontIcon();
    private final StackPane lock = Styled.as(new StackPane(lockIcon), "lock");
    private final HBox switches = new HBox(lock, eye);
    private final HBox row = Styled.row(4, kind, name, rootMark, Styled.spacer(), switches);

    NodeCell(EditorState state, NodeDragging dragging) {
        this.state = state;

        CommandControls.addTip(rootMark, () -> TEXT.get("root.tip"));
        rootMark.managedProperty().bind(rootMark.visibleProperty());
        rootMark.setMinWidth(USE_PREF_SIZE);
        CommandControls.addTip(eye, () -> TEXT.get("eye.tip"));
        eye.setOnMousePressed(event -> {
            toggleVisible();
            event.consume();
        });
        eye.setOnMouseReleased(Event::consume);
        CommandControls.addTip(lock, () -> TEXT.get("lock.tip"));
        lock.setOnMousePressed(event -> {
            LockCommands.toggle(state.editing(), Set.of(getItem()));
            event.consume();
        });
        lock.setOnMouseReleased(Event::consume);
        // Names often differ only at the end.
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        CommandControls.addTip(name, name::getText);
        // A cell as wide as its text would bring a horizontal scroll bar.
        setPrefWidth(0);
        addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
        // The menu can be asked for before the press has selected the row.
        setOnContextMenuRequested(event -> {
            if (!isEmpty() && !isSelected()) {
                state.editing().select(Selection.ofNodes(List.of(getItem())));
            }
        });
        dragging.install(this);
    }

    private void pressed(MouseEvent event) {
        boolean onControl = switches.isHover()
                || (getDisclosureNode() != null && getDisclosureNode().isHover())
                || !row.getChildren().contains(name);
        if (isEmpty()) {
            state.editing().select(Selection.NONE);
        } else if (event.getButton() == MouseButton.PRIMARY && !onControl) {
            if (event.getClickCount() == 2) {
                event.consume();
                startRenaming();
            } else if (isSelected()) {
                // Clicking a node while one of its blocks is selected deselects the block.
                state.editing()
                        .select(Selection.ofNodes(state.editing().selection().nodes()));
            }
        }
    }

    @Override
    protected void updateItem(@Nullable String id, boolean empty) {
        super.updateItem(id, empty);
        Optional<NodeSpec> node = empty || id == null
                ? Optional.empty()
                : state.editing().document().nodes().find(id);
        setGraphic(node.isPresent() ? row : null);
        setId(node.map(spec -> "node-" + spec.id()).orElse(null));
        node.ifPresent(spec -> {
            boolean visible = spec.get(NodeFields.VISIBLE);
            kind.setIconLiteral(ActionStyle.icon(spec.kind()));
            name.setText(spec.id());
            rootMark.setVisible(spec.get(NodeFields.ROOT));
            setAccessibleText(spec.id());
            eyeIcon.setIconLiteral(visible ? "mdi2e-eye-outline" : "mdi2e-eye-off-outline");
            pseudoClassStateChanged(HIDDEN, !visible);
            Document document = state.editing().document();
            boolean ownLock = NodeLocks.own(document).contains(spec.id());
            boolean locked = NodeLocks.all(document).contains(spec.id());
            lockIcon.setIconLiteral(
                    ownLock ? "mdi2l-lock" : locked ? "mdi2l-lock-outline" : "mdi2l-lock-open-variant-outline");
            pseudoClassStateChanged(LOCKED, locked);
        });
    }

    private void toggleVisible() {
        UnaryOperator<NodeSpec> toggle = node -> node.with(NodeFields.VISIBLE, !node.get(NodeFields.VISIBLE));
        state.editing().editDocument(TEXT.get("step.visible"), document -> document.updateNode(getItem(), toggle));
    }

    /** Swaps the name for a field. Enter or leaving it renames; Escape does not. */
    void startRenaming() {
        String id = getItem();
        TextField field = new TextField(id);
        field.setId("rename-node");
        HBox.setHgrow(field, Priority.ALWAYS);
        row.getChildren().setAll(kind, field);
        Runnable finish = () -> {
            if (row.getChildren().contains(field)) {
                String typed = field.getText();
                boolean hadFocus = field.isFocused();
                row.getChildren().setAll(kind, name, rootMark, Styled.spacer(), switches);
                if (hadFocus) {
                    getTreeView().requestFocus();
                }
                NodeRenaming.rename(state.editing(), id, typed).ifPresent(state::notice);
            }
        };
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.setText(id);
            }
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                event.consume();
                finish.run();
            }
        });
        Typing.onEnd(field, finish);
        field.requestFocus();
        field.selectAll();
        field.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                Platform.runLater(finish);
            }
        });
    }
}
