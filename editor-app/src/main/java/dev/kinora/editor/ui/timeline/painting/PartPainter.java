package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.EditorState;
import java.util.Optional;

/** Paints one part of the timeline. The painters of one repaint share their canvas, layout and state. */
abstract class PartPainter {
    final TimelineCanvas canvas;
    final Layout layout;
    final EditorState state;
    private final Optional<Spot> hovered;

    PartPainter(TimelineCanvas canvas, Layout layout, EditorState state, Optional<Spot> hovered) {
        this.canvas = canvas;
        this.layout = layout;
        this.state = state;
        this.hovered = hovered;
    }

    PartPainter(PartPainter parent) {
        this(parent.canvas, parent.layout, parent.state, parent.hovered);
    }

    boolean isNodeSelected(Row row) {
        return state.editing().selection().nodes().contains(row.node());
    }

    boolean isSelected(long id) {
        return state.editing().selection().blocks().contains(id);
    }

    /** A top-level item also counts as selected when its whole track is. */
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
