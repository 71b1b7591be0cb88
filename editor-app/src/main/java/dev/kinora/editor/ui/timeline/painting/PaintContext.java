package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.EditorState;
import java.util.Optional;

/** What one repaint draws from. */
public record PaintContext(TimelineCanvas pen, Layout layout, EditorState state, Optional<Spot> hovered) {
    boolean isSelected(long id) {
        return state.editing().selection().blocks().contains(id);
    }

    /** An item is also selected with its whole track. */
    boolean isSelected(Item item) {
        return isSelected(item.id())
                || (item.container().group().isEmpty()
                        && isSelected(item.track().id()));
    }

    boolean isHovered(Spot spot) {
        return hovered.filter(spot::equals).isPresent();
    }

    /** Whether the pointer is on any part of the same item, or of the same bar. */
    boolean isOver(Spot spot) {
        return hovered.filter(other -> other.row().equals(spot.row())
                        && other.items().equals(spot.items())
                        && other.part() != Spot.Part.SPACE
                        && other.box().right() > TimeAxis.LEFT)
                .isPresent();
    }

    boolean isOver(Row row) {
        return hovered.filter(spot -> spot.row().equals(row)).isPresent();
    }
}
