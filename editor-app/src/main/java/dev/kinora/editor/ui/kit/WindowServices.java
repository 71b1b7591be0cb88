package dev.kinora.editor.ui.kit;

import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Settings;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;

/** What the window offers its panels. */
public interface WindowServices {
    /** What a drag from the action palette carries: the name of an {@link ActionType}. */
    DataFormat ACTION_TYPE = new DataFormat("application/x-kinora-action-type");

    EditorState state();

    ObservableValue<Theme> theme();

    /** What is remembered from one run of the editor to the next. */
    Settings settings();

    FileDialogs fileDialogs();

    /** Where pickers and prompts float above the panels. */
    Overlay overlay();

    /** Brings back the panel that holds a control, if it is folded away or another is maximised. */
    void showPanelOf(Node control);

    /** Adds a style sheet, named relative to a panel's class, to the window and its popups. */
    void addStylesheet(Class<?> owner, String name);

    /** Has the user pick a picture, strip, font or sound from the assets or from a file. It may return before they have. */
    void pickAsset(AssetChoice choice, Consumer<Asset> picked);

    /** Opens a popup at a point of the screen that explains problems and offers their fixes. */
    void showProblems(List<Message> problems, double screenX, double screenY);
}
