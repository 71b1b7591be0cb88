package dev.kinora.editor.ui.kit.fields;

import atlantafx.base.theme.Styles;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** A text field that commits on Enter or when it loses the focus. A refused entry is marked and explained. */
public class EntryField extends TextField {
    private final Supplier<Optional<String>> shown;
    private final Function<String, Optional<String>> accept;
    private final Consumer<String> explain;
    private String committedText = "";

    /**
     * Makes a field.
     *
     * @param shown the text of the present value, or nothing if the selected things differ
     * @param accept acts on an entry, or returns why it will not do
     * @param explain shows such a reason
     */
    @SuppressWarnings("this-escape")
    public EntryField(
            Supplier<Optional<String>> shown, Function<String, Optional<String>> accept, Consumer<String> explain) {
        this.shown = shown;
        this.accept = accept;
        this.explain = explain;
        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        textProperty().addListener((property, before, now) -> pseudoClassStateChanged(Styles.STATE_DANGER, false));
        focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                submit();
                revert();
            }
        });
        // The first click selects the whole value, so that typing replaces it.
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!isFocused() && event.getButton() == MouseButton.PRIMARY) {
                event.consume();
            }
        });
        addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (!isFocused()) {
                event.consume();
            }
        });
        addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            if (!isFocused() && event.getButton() == MouseButton.PRIMARY && takesClick(event)) {
                requestFocus();
                selectAll();
            }
        });
    }

    /** Whether a click on the field, which lacks the focus, is meant to start typing. */
    protected boolean takesClick(MouseEvent click) {
        return true;
    }

    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            Scene scene = getScene();
            if (event.getCode() == KeyCode.ESCAPE || submit()) {
                revert();
                // Give up the focus so that letter keys run commands again, unless the user is tabbing through the
                // fields.
                if (!isFocusVisible() || event.getCode() == KeyCode.ESCAPE) {
                    scene.getRoot().requestFocus();
                }
            }
        }
    }

    private boolean submit() {
        String entry = getText();
        if (entry.equals(committedText)) {
            return true;
        }
        String before = committedText;
        committedText = entry;
        Optional<String> refusal = accept.apply(entry);
        refusal.ifPresent(reason -> {
            committedText = before;
            pseudoClassStateChanged(Styles.STATE_DANGER, true);
            selectAll();
            explain.accept(reason);
        });
        return refusal.isEmpty();
    }

    private void revert() {
        Optional<String> text = shown.get();
        committedText = text.orElse("");
        setPromptText(
                text.isPresent()
                        ? getAccessibleHelp()
                        : Texts.of(EntryField.class).get("mixed"));
        if (!getText().equals(committedText)) {
            setText(committedText);
            if (isFocused()) {
                selectAll();
            }
        }
    }

    /** Sets what the field shows, faintly, while it is empty. */
    public final EntryField placeholder(String text) {
        setAccessibleHelp(text);
        return this;
    }

    /** Shows the present value, unless the user is typing another. */
    public final void refresh() {
        if (getText().equals(committedText)) {
            revert();
        }
    }

    public final Editor editor() {
        return new Editor(this, this::refresh);
    }
}
