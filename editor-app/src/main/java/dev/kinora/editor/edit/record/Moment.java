package dev.kinora.editor.edit.record;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.recording.Pose;
import dev.kinora.editor.recording.Recording;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The animation at the playhead, as it was when a change of pose began. */
public final class Moment {
    private final Timeline timeline;
    private final Recording shown;
    private final int frame;
    private final Assets assets;
    private final Set<Long> unheard;
    private final Map<Integer, Pose> poses = new HashMap<>();

    /** Takes the whole animation, and the recording that the stage shows, which lacks the muted tracks. */
    public Moment(AnimationSpec animation, Recording shown, int frame, Assets assets) {
        this.timeline = Timeline.of(shown.document(), animation);
        this.shown = shown;
        this.frame = frame;
        this.assets = assets;
        this.unheard = animation.tracks().stream().map(Track::id).collect(Collectors.toCollection(HashSet::new));
        shown.animation().tracks().forEach(track -> unheard.remove(track.id()));
    }

    public int frame() {
        return frame;
    }

    Timeline timeline() {
        return timeline;
    }

    Assets assets() {
        return assets;
    }

    double time() {
        return timeOf(frame);
    }

    double timeOf(int someFrame) {
        return Times.ofFrame(someFrame, timeline.fps());
    }

    Pose pose(int someFrame) {
        return poses.computeIfAbsent(someFrame, shown::pose);
    }

    /** Whether an item plays its part in what the stage shows. */
    boolean isHeard(Item item) {
        return !unheard.contains(item.track().id());
    }
}
