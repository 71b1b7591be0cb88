package dev.kinora.editor.ui.kit.fields;

import atlantafx.base.controls.CustomTextField;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.state.Signal;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.NameSearch;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.text.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;

/** The search that narrows the node tree and the timeline alike, to the nodes that match and their ancestors. */
public final class NodeSearch {
    public static final String COMMAND = "node.find";
    private static final Texts TEXT = Texts.of(NodeSearch.class);

    private final Editing editing;
    private final StringProperty text = new SimpleStringProperty("");
    private final Signal changed = new Signal();
    private NodeTree searched = NodeTree.EMPTY;
    private Selection selection = Selection.NONE;
    private List<String> found = List.of();
    private Set<String> shown = Set.of();

    public NodeSearch(EditorState state) {
        editing = state.editing();
        state.commands().add(COMMAND, TEXT.get(COMMAND), CommandMenu.EDIT, 90).keys("Shortcut+F");
        text.addListener((property, before, now) -> {
            search();
            changed.fire();
        });
        state.opened().listen(() -> text.set(""));
        editing.changed().listen(this::followEditing);
    }

    public StringProperty text() {
        return text;
    }

    /** Fires when other nodes are to show. */
    public Signal changed() {
        return changed;
    }

    public boolean isActive() {
        return !text.get().isBlank();
    }

    /** The nodes that match, in tree order. Without a search that is all of them. */
    public List<String> found() {
        return isActive()
                ? found
                : editing.document().nodes().all().stream().map(NodeSpec::id).toList();
    }

    public boolean shows(String node) {
        return !isActive() || shown.contains(node);
    }

    private void search() {
        searched = editing.document().nodes();
        found = searched.all().stream()
                .filter(node ->
                        NameSearch.matches(text.get(), node.id()) || NameSearch.matches(text.get(), node.name()))
                .map(NodeSpec::id)
                .toList();
        shown = new HashSet<>();
        found.forEach(id -> searched.pathTo(searched.indexOf(id)).forEach(node -> shown.add(node.id())));
    }

    /** Selecting only nodes that the search hides, as by adding one or clicking it on the stage, ends the search. */
    @SuppressWarnings("ReferenceEquality")
    private void followEditing() {
        if (editing.isDrafting()) {
            return;
        }
        if (isActive() && searched != editing.document().nodes()) {
            Set<String> before = shown;
            search();
            if (!shown.equals(before)) {
                changed.fire();
            }
        }
        boolean reselected = !selection.equals(editing.selection());
        selection = editing.selection();
        // A parent's bar selects the blocks of hidden nodes too, and the rows must stay as they are under its drag.
        if (reselected
                && selection.blocks().isEmpty()
                && !selection.nodes().isEmpty()
                && selection.nodes().stream().noneMatch(this::shows)) {
            text.set("");
        }
    }

    /** A field for the search. Enter selects what is found, and Escape ends the search. */
    public TextField newField(String id) {
        CustomTextField field = Styled.as(new CustomTextField(), "node-search");
        field.setId(id);
        field.setPromptText(TEXT.get("node.find.prompt"));
        field.setAccessibleText(TEXT.get(COMMAND));
        field.setTooltip(CommandControls.tooltip(TEXT.get("node.find.tip", CommandControls.keyText("Shortcut+F"))));
        field.textProperty().bindBidirectional(text);
        field.setLeft(Icons.of("mdi2m-magnify"));
        Node clear = new StackPane(Icons.of("mdi2c-close"));
        clear.setCursor(Cursor.HAND);
        clear.setOnMouseClicked(event -> text.set(""));
        text.subscribe(typed -> field.setRight(typed.isEmpty() ? null : clear));
        field.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                text.set("");
            } else if (event.getCode() != KeyCode.ENTER) {
                return;
            } else if (isActive()) {
                editing.select(Selection.ofNodes(found));
            }
            field.getScene().getRoot().requestFocus();
            event.consume();
        });
        return field;
    }

    /** A note that shows while the search finds nothing. */
    public Node newNoMatchNote() {
        Node note = Styled.note(TEXT.get("node.find.none"));
        note.setMouseTransparent(true);
        note.setVisible(false);
        changed.listen(() -> note.setVisible(isActive() && found.isEmpty() && searched.size() > 0));
        return note;
    }

    public static void startTyping(TextField field) {
        field.requestFocus();
        field.selectAll();
    }
}
