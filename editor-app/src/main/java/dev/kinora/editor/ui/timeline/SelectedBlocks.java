package dev.kinora.editor.ui.timeline;

import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;

/** Where the timeline shows the selected blocks. */
record SelectedBlocks(Editing editing, TimelineView view, Node canvas) implements Overlay.Subject {
    private static final double BELOW = 10;

    @Override
    public Optional<Bounds> boundsInScene() {
        return box().map(box -> canvas.localToScene(new BoundingBox(box.x(), box.y(), box.width(), box.height())));
    }

    @Override
    public void moveToBottom() {
        box().ifPresent(box ->
                view.lowerRows(Math.max(0, Math.floor(view.layout().height() - BELOW - box.bottom()))));
    }

    @Override
    public void moveBack() {
        view.lowerRows(0);
    }

    private Optional<Box> box() {
        if (canvas.getScene() == null || !canvas.getParent().isVisible()) {
            return Optional.empty();
        }
        Set<Long> owners = Set.copyOf(Selected.owners(editing));
        return view.layout()
                .visibleSpots()
                .filter(spot -> !spot.ghost() && spot.part() != Spot.Part.LABEL)
                .filter(spot -> spot.part() == Spot.Part.BAR
                        ? owners.containsAll(spot.row().subtreeTrackIds())
                        : spot.items().stream()
                                .anyMatch(item -> owners.contains(item.id())
                                        || owners.contains(item.track().id())))
                .map(Spot::box)
                .reduce(Box::union);
    }
}
