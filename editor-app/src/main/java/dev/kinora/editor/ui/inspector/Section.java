package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.ui.kit.fields.Form;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** One part of the inspector. Its form is rebuilt only when it needs other rows, so that fields keep the focus. */
final class Section extends StackPane {
    private final Consumer<String> notices;
    private final Supplier<Object> layoutKey;
    private final Consumer<Form> fill;
    private @Nullable Object builtKey;
    private @Nullable Form form;

    /** {@code layoutKey} stays equal as long as the same rows are needed, and {@code fill} adds those rows. */
    Section(Consumer<String> notices, Supplier<Object> layoutKey, Consumer<Form> fill) {
        this.notices = notices;
        this.layoutKey = layoutKey;
        this.fill = fill;
        getStyleClass().add("inspector-section");
        managedProperty().bind(visibleProperty());
    }

    void refresh() {
        Object wanted = layoutKey.get();
        if (form == null || !wanted.equals(builtKey)) {
            builtKey = wanted;
            form = new Form(notices);
            fill.accept(form);
            getChildren().setAll(form);
            setVisible(!form.getChildren().isEmpty());
        }
        form.refresh();
    }
}
