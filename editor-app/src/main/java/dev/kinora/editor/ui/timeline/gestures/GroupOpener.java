package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.DropPlace;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Opens a closed group when a drag rests over it for half a second. */
final class GroupOpener {
    private final PauseTransition wait = new PauseTransition(Duration.millis(500));
    private long group;

    GroupOpener(TimelineView view) {
        wait.setOnFinished(event -> view.toggleGroup(group));
    }

    void hover(Layout layout, DropPlace place) {
        long hovered = place.under()
                .flatMap(Spot::item)
                .filter(item -> item.kind() == Item.Kind.GROUP && !layout.rows().isOpen(item.id()))
                .filter(item -> !(place.destination() instanceof Destination.Beside))
                .map(Item::id)
                .orElse(0L);
        if (hovered != group) {
            stop();
            group = hovered;
            if (hovered != 0) {
                wait.playFromStart();
            }
        }
    }

    void stop() {
        wait.stop();
        group = 0;
    }
}
