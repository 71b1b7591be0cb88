package dev.kinora.editor.ui.kit;

import java.util.Map;
import java.util.function.BiConsumer;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** Makes buttons, menu items and list cells together with what they do. */
public final class Controls {
    private Controls() {}

    /** Gives a button or a link its id and its action, and returns it. */
    public static <B extends ButtonBase> B button(String id, B button, Runnable action) {
        button.setId(id);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Gives a menu item its action, and returns it. An underscore in its text is shown as it is. */
    public static MenuItem item(MenuItem item, Runnable action) {
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static MenuItem item(String id, MenuItem item, Runnable action) {
        item.setId(id);
        return item(item, action);
    }

    public static MenuItem checkItem(String text, boolean checked, Runnable action) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setSelected(checked);
        return item(item, action);
    }

    /** A cell that is blank until {@code fill} shows an item in it. */
    public static <T> ListCell<T> cell(BiConsumer<ListCell<T>, T> fill) {
        return new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setId(null);
                setText(null);
                setGraphic(null);
                setTooltip(null);
                if (item != null) {
                    fill.accept(this, item);
                }
            }
        };
    }

    public static void copyToClipboard(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
