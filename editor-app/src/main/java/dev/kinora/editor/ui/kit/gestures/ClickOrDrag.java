package dev.kinora.editor.ui.kit.gestures;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A press whose click and drag are unrelated. The drag's gesture is only created once the pointer has moved. */
public final class ClickOrDrag<F> implements Gesture<F> {
    private final Consumer<MouseEvent> click;
    private final Supplier<Gesture<F>> startDrag;
    private @Nullable Gesture<F> drag;

    public ClickOrDrag(Consumer<MouseEvent> click, Supplier<Gesture<F>> startDrag) {
        this.click = click;
        this.startDrag = startDrag;
    }

    @Override
    public F drag(Pointer pointer) {
        if (drag == null) {
            drag = startDrag.get();
        }
        return drag.drag(pointer);
    }

    @Override
    public void click(MouseEvent release) {
        click.accept(release);
    }

    @Override
    public void commit() {
        if (drag != null) {
            drag.commit();
        }
    }

    @Override
    public void cancel() {
        if (drag != null) {
            drag.cancel();
        }
    }
}
