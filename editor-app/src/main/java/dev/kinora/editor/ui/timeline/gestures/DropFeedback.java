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

/** The caption and marks that show what a drop will do, both for dragged blocks and for new ones from the palette. */
final class DropFeedback {
    private static final Texts TEXT = Texts.of(DropFeedback.class);

    private DropFeedback() {}

    /** The feedback for {@code edit}, which drops something that lasts from one time to another. */
    static DragFeedback of(
            Edit edit, Layout layout, DropPlace place, double from, double to, Collection<Long> dragged) {
        if (place.destination() instanceof Destination.Beside beside) {
            Spot block = place.under().orElseThrow();
            Box row = layout.rowBox(place.row());
            String caption = TEXT.get(
                    beside.after() ? "caption.after" : "caption.before",
                    TimelineText.name(block.items().get(0)));
            double x = beside.after() ? block.box().right() : block.box().x();
            return DragFeedback.of(edit, caption).with(DragFeedback.Kind.CARET, row.withSpan(x - 1.5, 3));
        }
        String time = TimelineText.time(from, layout.timeline().clock());
        Optional<Item> overlapped = place.overlapped(layout, from, to, dragged);
        if (overlapped.isPresent()) {
            Box block = layout.blockBox(place.row(), from, to);
            Box caret = new Box(block.x(), layout.rowBox(place.row()).bottom() - 1.5, block.width(), 3);
            return DragFeedback.of(edit, TEXT.get("caption.with", time, TimelineText.name(overlapped.get())))
                    .with(DragFeedback.Kind.CARET, caret);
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
