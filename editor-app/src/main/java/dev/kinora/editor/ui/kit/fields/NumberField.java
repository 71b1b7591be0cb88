package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.ui.kit.Styled;
import java.util.function.Consumer;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** A number that is typed after a click, dragged sideways, or stepped with the up and down keys. */
final class NumberField extends EntryField {
    private static final double DRAG_THRESHOLD = 3;
    private static final double COARSE = 10;
    private static final double FINE = 0.1;

    private final FieldBinding<Double> binding;
    private final NumberFormat format;
    private final EventHandler<KeyEvent> escape = this::cancelOnEscape;
    private final FieldDrag<Double> drag;
    private boolean dragged;
    private double lastX;
    private double offset;

    NumberField(FieldBinding<Double> binding, NumberFormat format, Consumer<String> explain) {
        super(() -> binding.common().map(format::format), entry -> format.read(entry, binding::set), explain);
        this.binding = binding;
        drag = new FieldDrag<>(binding);
        this.format = format;
        getStyleClass().add("number-field");
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            lastX = event.getScreenX();
            offset = 0;
            dragged = false;
        });
        addEventFilter(MouseEvent.MOUSE_DRAGGED, this::moved);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> endDrag(true));
        addEventFilter(KeyEvent.KEY_PRESSED, this::stepByKey);
    }

    /** This field with a letter inside its left end, such as X. */
    Editor prefixed(String prefix) {
        Label letter = Styled.label(prefix, "field-prefix");
        letter.setMouseTransparent(true);
        getStyleClass().add("prefixed");
        setMinWidth(0);
        StackPane stack = new StackPane(this, letter);
        stack.setAlignment(Pos.CENTER_LEFT);
        return new Editor(stack, this::refresh);
    }

    @Override
    protected boolean takesClick(MouseEvent click) {
        return !dragged;
    }

    private void moved(MouseEvent event) {
        if (isFocused() || !event.isPrimaryButtonDown()) {
            return;
        }
        if (!dragged && Math.abs(event.getScreenX() - lastX) >= DRAG_THRESHOLD) {
            dragged = true;
            // Another field may hold typed text, which must be committed before this drag starts.
            getScene().getRoot().requestFocus();
            getScene().addEventFilter(KeyEvent.KEY_PRESSED, escape);
            drag.begin();
        }
        if (drag.isActive()) {
            offset += (event.getScreenX() - lastX) * step(event.isShiftDown(), event.isAltDown());
            lastX = event.getScreenX();
            drag.show(start -> format.fit(start + offset));
        }
    }

    private void cancelOnEscape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            endDrag(false);
        }
    }

    private void endDrag(boolean keep) {
        if (drag.isActive()) {
            getScene().removeEventFilter(KeyEvent.KEY_PRESSED, escape);
            drag.end(keep);
        }
    }

    private void stepByKey(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            event.consume();
            double size = step(event.isShiftDown(), event.isAltDown());
            double step = (format.whole() ? Math.max(1, size) : size) * (event.getCode() == KeyCode.UP ? 1 : -1);
            binding.update(value -> format.fit(value + step));
        }
    }

    private double step(boolean coarse, boolean fine) {
        return format.step() * (coarse ? COARSE : 1) * (fine ? FINE : 1);
    }
}
