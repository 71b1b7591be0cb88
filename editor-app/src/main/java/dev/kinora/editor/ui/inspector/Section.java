package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.ui.kit.fields.Form;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** One part of the inspector. Its form is built anew only when its shape changes, so that fields keep the focus. */
final class Section extends StackPane {
    private final Consumer<String> notices;
    private final Supplier<Object> shape;
    private final Consumer<Form> fill;
    private @Nullable Object builtShape;
    private @Nullable Form form;

    /** Takes what gives a value that is equal as long as the same rows are needed, and what adds those rows. */
    Section(Consumer<String> notices, Supplier<Object> shape, Consumer<Form> fill) {
        this.notices = notices;
        this.shape = shape;
        this.fill = fill;
        getStyleClass().add("inspector-section");
        managedProperty().bind(visibleProperty());
    }

    void refresh() {
        Object wanted = shape.get();
        if (form == null || !wanted.equals(builtShape)) {
            builtShape = wanted;
            form = new Form(notices);
            fill.accept(form);
            getChildren().setAll(form);
            setVisible(!form.getChildren().isEmpty());
        }
        form.refresh();
    }
}
