package dev.kinora.editor.edit.timing;

import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import java.util.Collection;
import java.util.List;

/** Makes an animation, or some of its blocks, play faster or slower. What starts first keeps its start. */
public record TimeScaling(Timeline timeline, Collection<Long> ids, double start, double length) {
    public static TimeScaling ofAnimation(Timeline timeline) {
        return new TimeScaling(
                timeline, timeline.tracks().stream().map(Container::id).toList(), 0, timeline.length());
    }

    public static TimeScaling ofSelection(Timeline timeline, Collection<Long> ids) {
        List<Item> items = timeline.outermost(ids);
        double start = items.stream().mapToDouble(Item::start).min().orElse(0);
        double end = items.stream().mapToDouble(Item::end).max().orElse(0);
        return new TimeScaling(timeline, ids, start, end - start);
    }

    public boolean takesTime() {
        return Times.before(0, length);
    }

    public Edit toLength(double seconds) {
        if (!takesTime()) {
            return Edit.Refused.because("no-duration");
        } else if (seconds * timeline.fps() > AnimationFrames.MAX_FRAME) {
            return Edit.Refused.because("scale-too-long", AnimationFrames.MAX_FRAME);
        }
        return Resizing.stretch(timeline, ids, start, seconds / length);
    }
}
