package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.DropPlace;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.internal.text.Texts;
import java.util.Collection;
import java.util.Optional;

/** Says and shows what a drop will do, alike for dragged blocks and for new ones from the palette. */
final class DropFeedback {
    private static final Texts TEXT = Texts.of(DropFeedback.class);

    private DropFeedback() {}

    /** For something that lasts from one time to another, and is dropped by that edit. */
    static DragFeedback of(
            Edit edit, Layout layout, DropPlace place, double from, double to, Collection<Long> dragged) {
        if (place.destination() instanceof Destination.Beside beside) {
            Spot block = place.under().orElseThrow();
            Box row = layout.rowBox(place.row());
            return DragFeedback.of(
                            edit,
                            TEXT.get(
                                    beside.after() ? "caption.after" : "caption.before",
                                    TimelineText.name(block.items().get(0))))
                    .with(
                            DragFeedback.Kind.CARET,
                            row.across(
                                    (beside.after()
                                                    ? block.box().right()
                                                    : block.box().x())
                                            - 1.5,
                                    3));
        }
        String time = TimelineText.time(from, layout.timeline().fps());
        Optional<Item> overlapped = place.overlapped(layout, from, to, dragged);
        if (overlapped.isPresent()) {
            Box block = layout.blockBox(place.row(), from, to);
            return DragFeedback.of(edit, TEXT.get("caption.with", time, TimelineText.name(overlapped.get())))
                    .with(
                            DragFeedback.Kind.CARET,
                            new Box(block.x(), layout.rowBox(place.row()).bottom() - 1.5, block.width(), 3));
        }
        Row row = layout.rows().get(place.row());
        Optional<Item> group =
                Optional.ofNullable(row.lane()).flatMap(lane -> lane.container().group());
        return DragFeedback.of(
                edit,
                group.map(item -> TEXT.get("caption.in", time, TimelineText.name(item)))
                        .orElseGet(() -> TEXT.get("caption.on", time, row.node())));
    }
}
