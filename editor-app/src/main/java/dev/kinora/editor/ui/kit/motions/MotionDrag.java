package dev.kinora.editor.ui.kit.motions;

import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.text.Texts;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;

/** A drag that carries a motion from the palette. It stays in memory, since such a drag never leaves the window. */
public final class MotionDrag {
    private static final Texts TEXT = Texts.of(MotionDrag.class);
    private static final DataFormat FORMAT = new DataFormat("application/x-kinora-motion");

    private MotionDrag() {}

    public static Dragboard start(Node source, MotionSpec motion) {
        source.getProperties().put(FORMAT, motion);
        Dragboard board = source.startDragAndDrop(TransferMode.COPY);
        board.setContent(Map.of(FORMAT, ""));
        return board;
    }

    public static Optional<MotionSpec> carried(DragEvent event) {
        return event.getDragboard().hasContent(FORMAT)
                        && event.getGestureSource() instanceof Node source
                        && source.getProperties().get(FORMAT) instanceof MotionSpec motion
                ? Optional.of(motion)
                : Optional.empty();
    }

    /**
     * Lets motions be dropped on the nodes that a control shows. A drop on a selected node goes to all the selected ones.
     *
     * @param mark hears which node would take a drop, or that none would
     */
    public static void acceptOnNodes(
            Node control,
            EditorState state,
            Function<DragEvent, Optional<String>> nodeAt,
            Consumer<Optional<String>> mark) {
        control.addEventHandler(
                DragEvent.DRAG_OVER,
                event -> carried(event).ifPresent(motion -> {
                    Optional<String> node = nodeAt.apply(event);
                    mark.accept(node);
                    state.hint()
                            .set(node.map(id -> TEXT.get(
                                            "drop.on",
                                            motion.name(),
                                            id,
                                            recipients(state, id).size()))
                                    .orElse(TEXT.get("drop.hint")));
                    node.ifPresent(id -> event.acceptTransferModes(TransferMode.COPY));
                    event.consume();
                }));
        control.addEventHandler(DragEvent.DRAG_EXITED, event -> mark.accept(Optional.empty()));
        control.addEventHandler(
                DragEvent.DRAG_DROPPED,
                event -> carried(event).ifPresent(motion -> {
                    mark.accept(Optional.empty());
                    nodeAt.apply(event).ifPresent(id -> MotionPlacing.add(state, motion, recipients(state, id)));
                    control.getScene().getRoot().requestFocus();
                    event.setDropCompleted(true);
                    event.consume();
                }));
    }

    /** Nodes that are selected only because their blocks are take no share, so that one drop after another adds one each. */
    private static Set<String> recipients(EditorState state, String node) {
        Selection selection = state.editing().selection();
        return selection.blocks().isEmpty() && selection.nodes().contains(node) ? selection.nodes() : Set.of(node);
    }
}
