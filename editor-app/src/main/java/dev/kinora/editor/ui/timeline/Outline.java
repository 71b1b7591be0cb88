package dev.kinora.editor.ui.timeline;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The animation as a tree of actions, nested as they would be in code. */
final class Outline extends TreeView<Outline.Entry> {
    /** One line: a node's track, or an action. */
    record Entry(long id, String text, String detail, String icon, Color color) {}

    private static final Texts TEXT = Texts.of(Outline.class);

    private final Editing editing;
    private final Map<Long, Boolean> expandedById = new HashMap<>();
    private @Nullable Timeline shown;
    private boolean updating;
    private Set<Long> selected = Set.of();

    Outline(Editing editing) {
        this.editing = editing;
        setId("outline");
        setShowRoot(false);
        setFixedCellSize(24);
        setAccessibleText(TEXT.get("timeline.outline"));
        setCellFactory(tree -> new Line());
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getSelectionModel().getSelectedItems().addListener((ListChangeListener<TreeItem<Entry>>)
                change -> selectInEditor());
        Refresher refresher = new Refresher(this::showEditorState);
        editing.changed().listen(refresher);
        visibleProperty().addListener((property, before, now) -> refresher.run());
    }

    private static final class Line extends TreeCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            if (entry == null || empty) {
                setGraphic(null);
            } else {
                Label detail = Styled.label(entry.detail(), "note");
                setGraphic(Styled.row(6, Icons.of(entry.icon(), entry.color()), new Label(entry.text()), detail));
                setAccessibleText(entry.text());
            }
        }
    }

    /** A lane's {@code Sequence} has no block on the timeline, so its track or group is selected instead. */
    private void selectInEditor() {
        if (!updating) {
            Timeline timeline = editing.timeline();
            editing.selectBlocks(getSelectionModel().getSelectedItems().stream()
                    .filter(Objects::nonNull)
                    .map(item -> item.getValue().id())
                    .map(id -> TimelineText.wrapper(timeline, id).isPresent() ? id : timeline.ownerOf(id))
                    .toList());
            selected = editing.selection().blocks();
        }
    }

    private void showEditorState() {
        Timeline timeline = editing.timeline();
        if (!isVisible()
                || (timeline.equals(shown)
                        && selected.equals(editing.selection().blocks()))) {
            return;
        }
        updating = true;
        getSelectionModel().clearSelection();
        if (!timeline.equals(shown)) {
            shown = timeline;
            TreeItem<Entry> root = new TreeItem<>();
            root.getChildren()
                    .setAll(timeline.animation().tracks().stream()
                            .map(this::treeItem)
                            .toList());
            root.setExpanded(true);
            setRoot(root);
        }
        selected = editing.selection().blocks();
        List<Integer> rows = new ArrayList<>();
        findSelectedRows(getRoot(), -1, rows);
        if (!rows.isEmpty()) {
            int[] indices = rows.stream().mapToInt(Integer::intValue).toArray();
            getSelectionModel().selectIndices(indices[0], indices);
            scrollTo(Math.max(0, rows.get(0) - 2));
        }
        updating = false;
    }

    /** Collects the selected rows of a subtree, and returns the index of the row after it. */
    private int findSelectedRows(TreeItem<Entry> item, int row, List<Integer> rows) {
        if (row >= 0 && selected.contains(item.getValue().id())) {
            rows.add(row);
        }
        int next = row + 1;
        for (TreeItem<Entry> child : item.isExpanded() ? item.getChildren() : List.<TreeItem<Entry>>of()) {
            next = findSelectedRows(child, next, rows);
        }
        return next;
    }

    private TreeItem<Entry> treeItem(Track track) {
        String icon = TimelineText.nodeIcon(editing.timeline(), track.target());
        String tag = track.has(Fields.TAG) ? TEXT.get("track.tagged", Integer.toString(track.get(Fields.TAG))) : "";
        return treeItem(
                new Entry(track.id(), track.target(), tag, icon, ActionStyle.color(Catalog.SEQUENCE)),
                List.of(track.action()));
    }

    private TreeItem<Entry> treeItem(ActionSpec action) {
        String length = action.duration() > 0 ? TEXT.get("seconds", NumberText.format(Durations.decimal(action))) : "";
        ActionType type = action.type();
        Entry entry = new Entry(
                action.id(), ActionStyle.summary(action), length, ActionStyle.icon(type), ActionStyle.color(type));
        return treeItem(entry, action.children());
    }

    private TreeItem<Entry> treeItem(Entry entry, List<ActionSpec> children) {
        TreeItem<Entry> item = new TreeItem<>(entry);
        item.getChildren().setAll(children.stream().map(this::treeItem).toList());
        item.setExpanded(expandedById.getOrDefault(entry.id(), true));
        item.expandedProperty().addListener((property, before, open) -> expandedById.put(entry.id(), open));
        return item;
    }
}
