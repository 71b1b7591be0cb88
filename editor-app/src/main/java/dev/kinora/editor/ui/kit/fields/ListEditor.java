package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.ui.kit.Controls;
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

/** Edits a list: a drag or the buttons reorder it, and an editor below changes the entry that is selected. */
public final class ListEditor<T> {
    private static final Texts TEXT = Texts.of(ListEditor.class);
    private static final double ROW = 26;
    private static final int MOST_ROWS = 6;

    private final FieldBinding<List<T>> binding;
    private final ListView<T> view = new ListView<>();
    private final FieldDrag<List<T>> drag;
    private int dragFrom;

    /** {@code describe} fills a cell with an entry. */
    public ListEditor(String id, FieldBinding<List<T>> binding, BiConsumer<Labeled, T> describe) {
        this.binding = binding;
        drag = new FieldDrag<>(binding);
        view.setId(id);
        view.getStyleClass().add("list-field");
        view.setFixedCellSize(ROW);
        view.setCellFactory(list -> cell(describe));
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
        Button remove = tool("remove", "mdi2m-minus", () -> update(copy -> copy.remove(index())));
        HBox tools = new HBox(
                tool("add", "mdi2p-plus", () -> next.accept(entries().subList(0, insertionIndex()), this::insert)),
                tool("duplicate", "mdi2c-content-duplicate", () -> insert(entry().values())),
                remove,
                Styled.spacer(),
                tool("reverse", "mdi2s-swap-vertical", () -> update(Collections::reverse)),
                tool("up", "mdi2a-arrow-up", () -> step(-1)),
                tool("down", "mdi2a-arrow-down", () -> step(1)));
        view.getSelectionModel()
                .selectedIndexProperty()
                .addListener(index -> detail.refresh().run());
        return Editor.column(
                new Editor(view, this::refresh),
                new Editor(tools, () -> remove.setDisable(entries().size() < 2)),
                detail);
    }

    private Button tool(String name, String icon, Runnable action) {
        return Editors.toolButton(view.getId() + "-" + name, icon, TEXT.get("list." + name), action);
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

    private void update(Consumer<List<T>> change) {
        binding.update(list -> changed(list, change));
    }

    private void insert(List<T> added) {
        int at = insertionIndex();
        if (!added.isEmpty()) {
            update(copy -> copy.addAll(at, added));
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

    private ListCell<T> cell(BiConsumer<Labeled, T> describe) {
        ListCell<T> cell = Controls.cell(describe::accept);
        cell.setPrefWidth(0);
        cell.setOnMousePressed(event -> dragFrom = cell.isEmpty() ? -1 : cell.getIndex());
        cell.setOnMouseDragged(event -> dragTo(cell.getIndex() + (int) Math.floor(event.getY() / ROW)));
        cell.setOnMouseReleased(event -> drag.end(true));
        return cell;
    }

    private void dragTo(int row) {
        if (dragFrom >= 0) {
            int to = Math.max(0, Math.min(row, entries().size() - 1));
            drag.show(list -> moved(list, dragFrom, to));
            select(to);
        }
    }
}
