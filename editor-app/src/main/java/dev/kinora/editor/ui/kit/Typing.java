package dev.kinora.editor.ui.kit;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;

/** Commits text that was typed without Enter, before the document is saved, closed or changed by a command. */
public final class Typing {
    private static final EventType<Event> END = new EventType<>("KINORA_TYPING_END");

    private Typing() {}

    /** Registers how to commit a field that does not commit as soon as it loses the focus. */
    public static void onEnd(TextInputControl field, Runnable commit) {
        field.addEventHandler(END, event -> commit.run());
    }

    /** Leaves the field that is being typed in, if there is one. Its entry is in the document when this returns. */
    public static void end(Scene scene) {
        Node focused = scene.getFocusOwner();
        if (focused instanceof TextInputControl) {
            focused.fireEvent(new Event(END));
            if (focused.equals(scene.getFocusOwner())) {
                scene.getRoot().requestFocus();
            }
        }
    }

    /**
     * Whether keys go to a node or to one inside it. JavaFX's {@code focusWithin} does not tell: it stays true round a
     * list or a tree, whose current cell counts as focused wherever the keys go.
     */
    public static ObservableValue<Boolean> goesInto(Node node) {
        return node.sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .flatMap(owner ->
                        Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(node::equals)
                                ? owner.focusedProperty()
                                : null)
                .orElse(false);
    }
}
