package dev.kinora.editor.ui.kit;

import dev.kinora.editor.assets.library.Asset;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;

/** A drag that carries assets from their panel. They stay in memory, since such a drag never leaves the window. */
public final class AssetDrag {
    private static final DataFormat FORMAT = new DataFormat("application/x-kinora-assets");

    private record Payload(List<Asset> assets) {}

    private AssetDrag() {}

    public static Dragboard start(Node source, List<Asset> assets) {
        source.getProperties().put(FORMAT, new Payload(assets));
        Dragboard board = source.startDragAndDrop(TransferMode.COPY);
        board.setContent(Map.of(FORMAT, ""));
        return board;
    }

    /** The dragged assets, or an empty list if something else is being dragged. */
    public static List<Asset> carried(DragEvent event) {
        return event.getDragboard().hasContent(FORMAT)
                        && event.getGestureSource() instanceof Node source
                        && source.getProperties().get(FORMAT) instanceof Payload payload
                ? payload.assets()
                : List.of();
    }
}
