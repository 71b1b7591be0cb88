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
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.collections.ListChangeListener;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The same animation as the tree that a programmer would write.  */
final class Outline extends TreeView<Outline.Entry> {
    /** One line: a node's track, or an action. */
    record Entry(long id, String text, String detail, String icon, Color color) {}

    private static final Texts TEXT = Texts.of(Outline.class);

    private final Editing editing;
    private final Set<Long> collapsed = new HashSet<>();
    private @Nullable Timeline shown;
    private boolean following;
    private Set<Long> picked = Set.of();

    Outline(Editing editing) {
        this.editing = editing;
        setId("outline");
        setShowRoot(false);
        setFixedCellSize(24);
        setAccessibleText(TEXT.get("timeline.outline"));
        setCellFactory(tree -> new Line());
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getSelectionModel().getSelectedItems().addListener((ListChangeListener<TreeItem<Entry>>) change -> pick());
        Refresher refresher = new Refresher(this::follow);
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
                HBox line = new HBox(
                        6,
                        Icons.of(entry.icon(), entry.color()),
                        new Label(entry.text()),
                        Styled.label(entry.detail(), "note"));
                line.setAlignment(Pos.CENTER_LEFT);
                setGraphic(line);
                setAccessibleText(entry.text());
            }
        }
    }

    /** A lane's own {@code Sequence} is nothing on the timeline, so its track or group is selected for it. */
    private void pick() {
        if (!following) {
            Timeline timeline = editing.timeline();
            editing.selectBlocks(getSelectionModel().getSelectedItems().stream()
                    .filter(Objects::nonNull)
                    .map(item -> item.getValue().id())
                    .map(id -> TimelineText.wrapper(timeline, id).isPresent() ? id : timeline.ownerOf(id))
                    .toList());
            picked = editing.selection().blocks();
        }
    }

    private void follow() {
        Timeline timeline = editing.timeline();
        if (!isVisible()
                || (timeline.equals(shown) && picked.equals(editing.selection().blocks()))) {
            return;
        }
        following = true;
        getSelectionModel().clearSelection();
        if (!timeline.equals(shown)) {
            shown = timeline;
            TreeItem<Entry> root = new TreeItem<>();
            root.getChildren()
                    .setAll(timeline.animation().tracks().stream()
                            .map(this::branch)
                            .toList());
            root.setExpanded(true);
            setRoot(root);
        }
        picked = editing.selection().blocks();
        List<Integer> rows = new ArrayList<>();
        findPicked(getRoot(), -1, rows);
        if (!rows.isEmpty()) {
            getSelectionModel()
                    .selectIndices(
                            rows.get(0),
                            rows.stream().mapToInt(Integer::intValue).toArray());
            scrollTo(Math.max(0, rows.get(0) - 2));
        }
        following = false;
    }

    /** Returns the row after the item and all that it shows. */
    private int findPicked(TreeItem<Entry> item, int row, List<Integer> rows) {
        if (row >= 0 && picked.contains(item.getValue().id())) {
            rows.add(row);
        }
        int next = row + 1;
        for (TreeItem<Entry> child : item.isExpanded() ? item.getChildren() : List.<TreeItem<Entry>>of()) {
            next = findPicked(child, next, rows);
        }
        return next;
    }

    private TreeItem<Entry> branch(Track track) {
        String icon = editing.document()
                .nodes()
                .find(track.target())
                .map(node -> ActionStyle.icon(node.kind()))
                .orElse("mdi2h-help-circle-outline");
        String tag = track.has(Fields.TAG) ? TEXT.get("track.tagged", Integer.toString(track.get(Fields.TAG))) : "";
        return branch(
                new Entry(track.id(), track.target(), tag, icon, ActionStyle.color(Catalog.SEQUENCE)),
                List.of(track.action()));
    }

    private TreeItem<Entry> branch(ActionSpec action) {
        String length = action.duration() > 0 ? TEXT.get("seconds", NumberText.format(Durations.decimal(action))) : "";
        return branch(
                new Entry(
                        action.id(),
                        ActionStyle.summary(action),
                        length,
                        ActionStyle.icon(action.type()),
                        ActionStyle.color(action.type())),
                action.children());
    }

    private TreeItem<Entry> branch(Entry entry, List<ActionSpec> children) {
        TreeItem<Entry> item = new TreeItem<>(entry);
        item.getChildren().setAll(children.stream().map(this::branch).toList());
        item.setExpanded(!collapsed.contains(entry.id()));
        item.expandedProperty().addListener((property, before, open) -> {
            if (open) {
                collapsed.remove(entry.id());
            } else {
                collapsed.add(entry.id());
            }
        });
        return item;
    }
}
