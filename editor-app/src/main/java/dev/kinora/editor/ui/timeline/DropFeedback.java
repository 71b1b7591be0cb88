package dev.kinora.editor.ui.timeline;

import dev.kinora.editor.edit.timeline.Destination;
import dev.kinora.editor.edit.timeline.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.DropPlace;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Row;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.ui.kit.Texts;
import java.util.Collection;
import java.util.Optional;

/** Says and shows what a drop will do, alike for dragged blocks and for new ones from the palette. */
final class DropFeedback {
    private static final Texts TEXT = Texts.of(DropFeedback.class);

    private DropFeedback() {}

    /** For something that lasts from one time to another, and is dropped by that edit. */
    static Feedback of(Edit edit, Layout layout, DropPlace place, double from, double to, Collection<Long> dragged) {
        if (place.destination() instanceof Destination.Beside beside) {
            Spot block = place.under().orElseThrow();
            Box row = layout.rowBox(place.row());
            return Feedback.of(
                            edit,
                            TEXT.get(
                                    beside.after() ? "caption.after" : "caption.before",
                                    Words.name(block.items().get(0))))
                    .with(
                            Feedback.Kind.CARET,
                            row.across(
                                    (beside.after()
                                                    ? block.box().right()
                                                    : block.box().x())
                                            - 1.5,
                                    3));
        }
        String time = Words.time(from, layout.timeline().fps());
        Optional<Item> overlapped = place.overlapped(layout, from, to, dragged);
        if (overlapped.isPresent()) {
            Box block = layout.blockBox(place.row(), from, to);
            return Feedback.of(edit, TEXT.get("caption.with", time, Words.name(overlapped.get())))
                    .with(
                            Feedback.Kind.CARET,
                            new Box(block.x(), layout.rowBox(place.row()).bottom() - 1.5, block.width(), 3));
        }
        Row row = layout.rows().get(place.row());
        Optional<Item> group =
                Optional.ofNullable(row.lane()).flatMap(lane -> lane.container().group());
        return Feedback.of(
                edit,
                group.map(item -> TEXT.get("caption.in", time, Words.name(item)))
                        .orElseGet(() -> TEXT.get("caption.on", time, row.node())));
    }
}
