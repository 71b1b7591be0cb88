package dev.kinora.editor.ui.kit;

import dev.kinora.internal.text.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;

/** A layout loaded from an FXML file in its class's folder. A {@code %key} in the file is one of that class's {@link Texts}. */
public final class Fxml {
    private final Map<String, Object> parts;

    private Fxml(Class<?> owner, String file, @Nullable Parent root) {
        FXMLLoader loader =
                new FXMLLoader(owner.getResource(file), Texts.of(owner).bundle());
        loader.setRoot(root);
        try {
            loader.load();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        parts = loader.getNamespace();
    }

    public static Fxml load(Class<?> owner, String file) {
        return new Fxml(owner, file, null);
    }

    /** Fills a pane from a file that starts with {@code fx:root}. */
    public static Fxml loadInto(Parent root, String file) {
        return new Fxml(root.getClass(), file, root);
    }

    /** The part that has this {@code fx:id}. Unlike injection, this lets the fields that hold parts be final. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <T> T get(String id) {
        return (T) Objects.requireNonNull(parts.get(id), id);
    }
}
