package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.List;
import java.util.OptionalInt;

/**
 * The frames on which an item first starts and ends, if it ever does. Ticks add up as floats, so the only way to know is
 * to play the animation with events in place of a marker, or at both ends of a block.
 */
public record PlayedFrames(OptionalInt start, OptionalInt end) {
    public static PlayedFrames of(Item item, Timeline timeline, FrameCache cache) {
        ActionSpec start = ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, "start");
        ActionSpec end = item.core().isInstant() ? start : start.withFreshIds();
        // Inside an ease, an event would go by the bent time.
        ActionSpec pass = item.core().isInstant()
                ? item.core()
                : item.wrapped()
                        .inner(wrapper -> !wrapper.is(Catalog.EASE) && !wrapper.is(Catalog.REVERSE_TIME))
                        .action();
        ActionSpec probe = pass.isInstant() ? start : ActionSpec.sequence(List.of(start, pass, end));
        AnimationSpec probed = timeline.animation()
                .mapTracks(track -> track.id() == item.track().id()
                        ? track.mapAction(root -> root.mapAll(action -> action.id() == pass.id() ? probe : action))
                        : track);
        int last = Times.frameReaching(
                item.container().isWarped() ? timeline.length() : item.span().passEnd(), timeline.fps());
        // The search goes past the expected frame, since float drift grows with time and a loop that starts late begins
        // a frame or two later still.
        List<FiredEvent> events = cache.framesOf(timeline.document(), probed).events(0, last + last / 50 + 10);
        return new PlayedFrames(firstOf(start, events), firstOf(end, events));
    }

    private static OptionalInt firstOf(ActionSpec call, List<FiredEvent> events) {
        return events.stream()
                .filter(event -> event.block() == call.id())
                .mapToInt(FiredEvent::frame)
                .findFirst();
    }
}
