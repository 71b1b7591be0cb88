package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.library.AssetGroup;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.NameSearch;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A search field above a tree of asset groups, their assets, and the pictures of each strip. */
final class AssetBrowser extends VBox {
    private static final Texts TEXT = Texts.of(AssetBrowser.class);
    private static final int ROWS_ABOVE = 2;

    private final Fxml parts = Fxml.loadInto(this, "asset-browser.fxml");
    private final TextField search = parts.get("search");
    private final TreeView<AssetRow> tree = parts.get("tree");
    private final StackPane placeholder = parts.get("placeholder");
    private final Map<String, Boolean> expandedByKey = new HashMap<>();
    private final Predicate<Asset> offered;
    private List<AssetGroup> groups = List.of();
    private List<AssetGroup> foundBySearch = List.of();

    /**
     * Makes an empty browser.
     *
     * @param offered which assets to list; a strip that is not offered is listed as its pictures
     * @param choose gets the asset on which Enter is pressed
     */
    AssetBrowser(String id, Supplier<AssetCell> cells, Predicate<Asset> offered, Consumer<Asset> choose) {
        this.offered = offered;
        search.setId(id + "-search");
        search.textProperty().addListener(typed -> {
            fill();
            selectFirst(row -> !search.getText().isBlank() && row instanceof AssetRow.OfAsset);
        });
        tree.setId(id);
        tree.setCellFactory(view -> cells.get());
        tree.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> pressed(event, choose));
        fill();
    }

    private void pressed(KeyEvent event, Consumer<Asset> choose) {
        if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            selectedAssets().stream().findFirst().ifPresent(choose);
        } else if (search.isFocused() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
            event.consume();
            int next = tree.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.UP ? -1 : 1);
            select(Math.max(0, Math.min(next, tree.getExpandedItemCount() - 1)));
        }
    }

    /** Puts a control beside the search field. */
    void addTool(Node tool) {
        parts.<HBox>get("tools").getChildren().add(tool);
    }

    /** Lets a search find a group that is otherwise not listed. */
    void offerToSearch(AssetGroup group) {
        foundBySearch = List.of(group);
    }

    List<AssetRow> selectedRows() {
        return tree.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(TreeItem::getValue)
                .toList();
    }

    List<Asset> selectedAssets() {
        return selectedRows().stream()
                .flatMap(row -> row instanceof AssetRow.OfAsset of ? Stream.of(of.asset()) : Stream.empty())
                .toList();
    }

    void searchFor(String text) {
        search.setText(text);
    }

    /** Selects the first row in view that passes a test, and returns whether there was one. */
    boolean selectFirst(Predicate<AssetRow> test) {
        OptionalInt found = rowsWhere(test).findFirst();
        found.ifPresent(this::select);
        return found.isPresent();
    }

    private IntStream rowsWhere(Predicate<AssetRow> test) {
        return IntStream.range(0, tree.getExpandedItemCount())
                .filter(index -> test.test(tree.getTreeItem(index).getValue()));
    }

    private void select(int index) {
        tree.getSelectionModel().clearAndSelect(index);
        TreeItem<AssetRow> item = tree.getTreeItem(index);
        boolean heading = item != null && item.getValue() instanceof AssetRow.OfGroup;
        tree.scrollTo(heading ? index : Math.max(0, index - ROWS_ABOVE));
    }

    void show(List<AssetGroup> changed) {
        if (changed.equals(groups)) {
            // The files' pixels may have changed, even though the list has not.
            tree.refresh();
            return;
        }
        Set<String> selected = selectedRows().stream().map(AssetRow::key).collect(Collectors.toSet());
        groups = changed;
        fill();
        if (!selected.isEmpty()) {
            rowsWhere(row -> selected.contains(row.key())).forEach(tree.getSelectionModel()::select);
        }
    }

    private void fill() {
        List<TreeItem<AssetRow>> items = new ArrayList<>();
        List<AssetGroup> searched = search.getText().isBlank()
                ? groups
                : Stream.concat(groups.stream(), foundBySearch.stream()).toList();
        for (AssetGroup group : searched) {
            boolean whole = matches(group.name());
            List<TreeItem<AssetRow>> assets = group.assets().stream()
                    .flatMap(asset -> itemsOf(asset, whole))
                    .toList();
            if (!assets.isEmpty() || (whole && group.fault().isPresent())) {
                items.add(branch(new AssetRow.OfGroup(group), assets, true));
            }
        }
        tree.getSelectionModel().clearSelection();
        tree.getRoot().getChildren().setAll(items);
        placeholder.setVisible(items.isEmpty());
        Node message = search.getText().isBlank()
                ? Styled.emptyState("mdi2i-image-multiple-outline", TEXT.get("empty"))
                : Styled.note(TEXT.get("none"));
        placeholder.getChildren().setAll(message);
    }

    private Stream<TreeItem<AssetRow>> itemsOf(Asset asset, boolean groupMatches) {
        boolean matches = groupMatches || matches(asset.name());
        List<TreeItem<AssetRow>> pictures = asset instanceof Asset.Strip strip
                ? strip.pictures().stream()
                        .flatMap(picture -> itemsOf(picture, matches))
                        .toList()
                : List.of();
        return matches && offered.test(asset)
                ? Stream.of(branch(new AssetRow.OfAsset(asset), pictures, false))
                : pictures.stream();
    }

    private TreeItem<AssetRow> branch(AssetRow row, List<TreeItem<AssetRow>> children, boolean openByDefault) {
        TreeItem<AssetRow> item = new TreeItem<>(row);
        if (!children.isEmpty()) {
            item.getChildren().setAll(children);
            item.setExpanded(
                    search.getText().isBlank() ? expandedByKey.getOrDefault(row.key(), openByDefault) : openByDefault);
            item.expandedProperty().addListener((property, before, open) -> expandedByKey.put(row.key(), open));
        }
        return item;
    }

    private boolean matches(String name) {
        return search.getText().isBlank() || NameSearch.matches(search.getText(), name);
    }
}
