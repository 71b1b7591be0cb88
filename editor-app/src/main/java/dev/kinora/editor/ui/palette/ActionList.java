package dev.kinora.editor.ui.palette;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.NameSearch;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A searchable list of the document's motions, the action types and the built-in motions. Enter picks one, as do {@code clicksToPick} clicks. */
final class ActionList extends VBox {
    private static final Texts TEXT = Texts.of(ActionList.class);
    private static final int PAGE = 3;
    private static final double ROW = 24;
    private static final double MOTION_ROW = 34;

    private final TextField search = new TextField();
    private final ToggleButton motionsOnly = new ToggleButton(TEXT.get("builtIn.only"));
    private final ListView<PaletteEntry> list = new ListView<>();
    private List<PaletteEntry> motions = List.of();
    private Motions pictured = Motions.NONE;

    ActionList(String id, WindowServices window, ActionAdder adder, int clicksToPick, Consumer<PaletteEntry> pick) {
        getStyleClass().add("action-list");
        search.setId(id + "-search");
        search.setPromptText(TEXT.get("search"));
        search.setAccessibleText(TEXT.get("search"));
        list.setId(id);
        list.setPlaceholder(Styled.note(TEXT.get("none")));
        list.getItems().setAll(entries(""));
        showMotionsOf(window.state().editing().document());
        motionsOnly.setId(id + "-motions");
        motionsOnly.setMinWidth(USE_PREF_SIZE);
        motionsOnly.setTooltip(CommandControls.tooltip(TEXT.get("builtIn.only.tip")));
        list.setFixedCellSize(ROW);
        motionsOnly.setOnAction(event -> {
            list.setFixedCellSize(motionsOnly.isSelected() ? MOTION_ROW : ROW);
            list.getItems().setAll(entries(search.getText()));
            list.refresh();
            select(0);
            search.requestFocus();
        });
        MotionThumbnails thumbnails = new MotionThumbnails(this, window.state().background());
        list.setCellFactory(view -> new ActionCell(window, adder, thumbnails, clicksToPick, pick));
        search.textProperty().addListener((property, before, typed) -> {
            list.getItems().setAll(entries(typed));
            select(0);
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                event.consume();
                select(list.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.UP ? -1 : 1));
            } else if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                Optional.ofNullable(selected().getValue()).ifPresent(pick);
            }
        });
        setVgrow(list, Priority.ALWAYS);
        HBox.setHgrow(search, Priority.ALWAYS);
        getChildren().addAll(Styled.row(4, search, motionsOnly), list);
    }

    void showMotionsOf(Document document) {
        List<PaletteEntry> now = PaletteEntry.OfMotion.allIn(document);
        if (!now.equals(motions)) {
            motions = now;
            list.getItems().setAll(entries(search.getText()));
        }
        if (!document.motions().equals(pictured)) {
            pictured = document.motions();
            list.refresh();
        }
    }

    private List<PaletteEntry> entries(String typed) {
        return entries(typed, motions, motionsOnly.isSelected());
    }

    /** What matches the typed text. Among equally good matches, the document's motions come first and the built-in ones last. */
    static List<PaletteEntry> entries(String typed, List<PaletteEntry> motions, boolean motionsOnly) {
        List<PaletteEntry> types = matching(typed).stream()
                .filter(type -> !motionsOnly)
                .<PaletteEntry>map(PaletteEntry.OfType::new)
                .toList();
        List<PaletteEntry> all = Stream.of(motions, types, PaletteEntry.BuiltIn.ALL)
                .<PaletteEntry>flatMap(List::stream)
                .toList();
        return Stream.of(
                        NameSearch.rank(typed, all, PaletteEntry::searchNames),
                        NameSearch.rank(typed, PaletteEntry.BuiltIn.ALL, PaletteEntry.BuiltIn::otherWords),
                        types)
                .<PaletteEntry>flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** The types that match the typed text: matches by name first, then by description. */
    static List<ActionType> matching(String typed) {
        List<ActionType> byName = NameSearch.rank(typed, Catalog.ALL, ActionStyle::searchNames);
        String phrase = typed.strip().toLowerCase(Locale.ROOT);
        Stream<ActionType> byDescription = Catalog.ALL.stream()
                .filter(type ->
                        ActionStyle.description(type).toLowerCase(Locale.ROOT).contains(phrase));
        return Stream.concat(byName.stream(), byDescription).distinct().toList();
    }

    ObservableValue<PaletteEntry> selected() {
        return list.getSelectionModel().selectedItemProperty();
    }

    void select(int index) {
        list.getSelectionModel()
                .select(Math.max(0, Math.min(index, list.getItems().size() - 1)));
        list.scrollTo(Math.max(0, index - PAGE));
    }

    void refresh() {
        list.refresh();
    }
}
