package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.AssetDrag;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tab;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Dragboard;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** The Assets tab: all the art that the document uses or that was added to it, to be dragged to the stage. */
public final class AssetsPanel extends StackPane implements AutoCloseable {
    private static final Texts TEXT = Texts.of(AssetsPanel.class);
    private static final List<List<String>> MENU = List.of(
            List.of(AssetCommands.PLACE, AssetCommands.APPLY, AssetCommands.LISTEN),
            List.of(AssetCommands.ADD, AssetCommands.ADD_FOLDER, AssetCommands.REMOVE));

    private final WindowServices window;
    private final Tab tab;
    private final AssetLoader loader;
    private final AssetList list;
    private final AssetThumbnails thumbnails;
    private final AssetBrowser browser;
    private final AssetPicker picker;
    private List<String> justAdded = List.of();

    /** Adding an asset brings {@code tab} forward. */
    public AssetsPanel(WindowServices window, Tab tab) {
        this.window = window;
        this.tab = tab;
        EditorState state = window.state();
        window.addStylesheet(AssetsPanel.class, "assets.css");
        loader = new AssetLoader(state);
        list = new AssetList(state, loader);
        thumbnails = new AssetThumbnails(state.preview(), loader);
        picker = new AssetPicker(window, list, thumbnails);
        browser = new AssetBrowser(
                "assets", this::cell, asset -> true, asset -> AssetCommands.place(state, List.of(asset)));
        new AssetCommands(window, list, browser, this::add);
        browser.offerToSearch(AssetPicker.startingEffects());
        browser.addTool(addButton(state));
        getChildren().add(browser);
        list.changed().listen(() -> browser.show(list.groups()));
        list.changed().listen(this::revealAdded);
        hoverProperty().addListener((property, before, over) -> state.hint().set(over ? TEXT.get("hint") : ""));
    }

    private static Node addButton(EditorState state) {
        MenuButton add = new MenuButton(TEXT.get("add"), Icons.of("mdi2p-plus"));
        add.setId("assets-add-menu");
        add.setMinWidth(USE_PREF_SIZE);
        List<String> effects = Arrays.stream(StartingEffect.values())
                .map(effect -> Commands.EFFECT_PREFIX + effect.stem())
                .toList();
        CommandControls.addGroups(
                add.getItems(), state, List.of(List.of(AssetCommands.ADD, AssetCommands.ADD_FOLDER), effects));
        // The menu bar has the key; a second item with it would run the command twice.
        add.getItems().forEach(item -> item.setAccelerator(null));
        return add;
    }

    private AssetCell cell() {
        AssetCell cell = new AssetCell(thumbnails, window);
        cell.setOnDragDetected(event -> {
            if (event.isPrimaryButtonDown() && cell.getItem() instanceof AssetRow.OfAsset of) {
                Dragboard board =
                        AssetDrag.start(cell, cell.isSelected() ? browser.selectedAssets() : List.of(of.asset()));
                // A thumbnail would hide the start of a sound, which the timeline shows under the pointer.
                Optional.ofNullable(of.asset() instanceof Asset.SoundFile ? new WritableImage(1, 1) : cell.thumbnail())
                        .ifPresent(image -> board.setDragView(image, image.getWidth() / 2, image.getHeight() / 2));
                event.consume();
            }
        });
        // A filter, since the tree would take a double click to open a strip.
        cell.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.isPrimaryButtonDown()
                    && event.getClickCount() == 2
                    && !cell.isOnControl(event)
                    && cell.getItem() instanceof AssetRow.OfAsset of) {
                event.consume();
                AssetCommands.place(window.state(), List.of(of.asset()));
            }
        });
        cell.setOnContextMenuRequested(event -> {
            CommandControls.contextMenu(window.state(), MENU)
                    .show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
            event.consume();
        });
        return cell;
    }

    private void revealAdded() {
        if (!justAdded.isEmpty()
                && browser.selectFirst(row ->
                        row instanceof AssetRow.OfGroup of && justAdded.stream().anyMatch(of.group()::comesFrom))) {
            justAdded = List.of();
        }
    }

    /** Adds pictures, atlases, fonts, sounds and folders of them, once they have been read, and shows them. */
    public void add(List<Path> files) {
        list.add(files, added -> {
            if (!added.isEmpty()) {
                justAdded = added;
                window.showPanelOf(tab.getTabPane());
                tab.getTabPane().getSelectionModel().select(tab);
                browser.searchFor("");
                revealAdded();
            }
        });
    }

    /** Has the user pick one asset. */
    public void pick(AssetChoice choice, Consumer<Asset> picked) {
        picker.ask(choice, picked);
    }

    /** Makes the status line's indicator, which shows while art is being read. */
    public Node loadingIndicator() {
        return new LoadingIndicator(loader);
    }

    /** Stops reading and watching files. */
    @Override
    public void close() {
        loader.close();
    }
}
