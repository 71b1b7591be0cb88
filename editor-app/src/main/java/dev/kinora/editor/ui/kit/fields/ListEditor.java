package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Edits a list: a drag or the buttons reorder it, and an editor below changes the entry that is selected. */
public final class ListEditor<T> {
    private static final Texts TEXT = Texts.of(ListEditor.class);
    private static final double ROW = 26;
    private static final int MOST_ROWS = 6;

    private final FieldBinding<List<T>> binding;
    private final ListView<T> view = new ListView<>();
    private FieldBinding.@Nullable Change<List<T>> drag;
    private int dragFrom;

    /** {@code describe} fills a cell with an entry. */
    public ListEditor(String id, FieldBinding<List<T>> binding, BiConsumer<Labeled, T> describe) {
        this.binding = binding;
        view.setId(id);
        view.getStyleClass().add("list-field");
        view.setFixedCellSize(ROW);
        view.setCellFactory(list -> new EntryCell(describe));
    }

    /** The selected entry. */
    public FieldBinding<T> entry() {
        return binding.where(list -> index() < list.size())
                .part(list -> list.get(index()), (list, entry) -> changed(list, copy -> copy.set(index(), entry)));
    }

    /**
     * The whole control.
     *
     * @param detail edits {@link #entry()}
     * @param next runs for the add button, with the entries up to the selected one and a callback that inserts new ones
     */
    public Editor editor(Editor detail, BiConsumer<List<T>, Consumer<List<T>>> next) {
        Button remove = tool(
                "remove", "mdi2m-minus", () -> binding.update(list -> changed(list, copy -> copy.remove(index()))));
        HBox tools = new HBox(
                tool("add", "mdi2p-plus", () -> next.accept(entries().subList(0, insertionIndex()), this::insert)),
                tool("duplicate", "mdi2c-content-duplicate", () -> insert(entry().values())),
                remove,
                Styled.spacer(),
                tool(
                        "reverse",
                        "mdi2s-swap-vertical",
                        () -> binding.update(list -> changed(list, Collections::reverse))),
                tool("up", "mdi2a-arrow-up", () -> step(-1)),
                tool("down", "mdi2a-arrow-down", () -> step(1)));
        view.getSelectionModel()
                .selectedIndexProperty()
                .addListener(index -> detail.refresh().run());
        return Editor.column(List.of(
                new Editor(view, this::refresh),
                new Editor(tools, () -> remove.setDisable(entries().size() < 2)),
                detail));
    }

    private Button tool(String name, String icon, Runnable action) {
        Button button = Editors.toolButton(icon, TEXT.get("list." + name), action);
        button.setId(view.getId() + "-" + name);
        return button;
    }

    private List<T> entries() {
        return binding.common().orElse(List.of());
    }

    private int index() {
        return Math.max(0, view.getSelectionModel().getSelectedIndex());
    }

    private int insertionIndex() {
        return Math.min(index() + 1, entries().size());
    }

    private void refresh() {
        if (!view.getItems().equals(entries())) {
            int index = index();
            view.getItems().setAll(entries());
            view.getSelectionModel().select(Math.min(index, entries().size() - 1));
        }
        view.setPrefHeight(Math.max(1, Math.min(MOST_ROWS, entries().size())) * ROW + 4);
    }

    private void select(int index) {
        refresh();
        view.getSelectionModel().select(index);
    }

    private void insert(List<T> added) {
        int at = insertionIndex();
        if (!added.isEmpty()) {
            binding.update(list -> changed(list, copy -> copy.addAll(at, added)));
            select(at);
        }
    }

    private void step(int by) {
        int from = index();
        if (from + by >= 0 && from + by < entries().size()) {
            binding.update(list -> moved(list, from, from + by));
            select(from + by);
            view.scrollTo(from + by - MOST_ROWS / 2);
        }
    }

    private static <T> List<T> moved(List<T> list, int from, int to) {
        return changed(list, copy -> copy.add(to, copy.remove(from)));
    }

    private static <T> List<T> changed(List<T> list, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(list);
        change.accept(copy);
        return List.copyOf(copy);
    }

    private final class EntryCell extends ListCell<T> {
        private final BiConsumer<Labeled, T> describe;

        EntryCell(BiConsumer<Labeled, T> describe) {
            this.describe = describe;
            setPrefWidth(0);
            setOnMousePressed(event -> dragFrom = isEmpty() ? -1 : getIndex());
            setOnMouseDragged(event -> dragTo(getIndex() + (int) Math.floor(event.getY() / ROW)));
            setOnMouseReleased(event -> {
                if (drag != null) {
                    drag.commit();
                    drag = null;
                }
            });
        }

        private void dragTo(int row) {
            if (dragFrom < 0) {
                return;
            }
            int to = Math.max(0, Math.min(row, entries().size() - 1));
            if (drag == null) {
                drag = binding.begin();
            }
            drag.show(list -> moved(list, dragFrom, to));
            select(to);
        }

        @Override
        protected void updateItem(@Nullable T entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(null);
            setGraphic(null);
            if (entry != null) {
                describe.accept(this, entry);
            }
        }
    }
}
