package dev.kinora.editor.edit.keying;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.BatchEdit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.PropertyValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The animation at the playhead, as it was when a change of pose began. */
public final class PlayheadContext {
    private final Timeline timeline;
    private final int frame;
    private final Assets assets;
    private final Set<Long> mutedTracks = new HashSet<>();
    private final Map<Long, Set<String>> nodesByTrack = new HashMap<>();
    private final Map<Integer, Pose> poses = new HashMap<>();
    private final Map<List<?>, Object> cache = new HashMap<>();
    private AnimationFrames shown;
    private Work work = Work.unlimited();

    /** Takes the whole animation's timeline, and the frames that the stage shows, which lack the muted tracks. */
    public PlayheadContext(Timeline timeline, AnimationFrames shown, int frame, Assets assets) {
        this.timeline = timeline;
        AnimationSpec animation = timeline.animation();
        this.shown = shown;
        this.frame = frame;
        this.assets = assets;
        for (Track track : animation.tracks()) {
            mutedTracks.add(track.id());
            nodesByTrack.put(track.id(), ActionExport.targetsOf(animation.withTracks(List.of(track))));
        }
        shown.animation().tracks().forEach(track -> mutedTracks.remove(track.id()));
    }

    /** Charges what follows to a job that may be stopped. Jobs share what has been computed, so run one at a time. */
    public void chargeTo(Work job) {
        work = job;
        shown = shown.within(job);
    }

    Work work() {
        return work;
    }

    public int frame() {
        return frame;
    }

    Document document() {
        return shown.document();
    }

    Timeline timeline() {
        return timeline;
    }

    Assets assets() {
        return assets;
    }

    float fps() {
        return document().stage().fps();
    }

    double time() {
        return timeOf(frame);
    }

    double timeOf(int someFrame) {
        return Times.ofFrame(someFrame, fps());
    }

    /** A frame's time before it is rounded down. Imported blocks and keys inside blocks end on such times. */
    double exactTimeOf(int someFrame) {
        return someFrame / (double) fps();
    }

    Pose pose(int someFrame) {
        return poses.computeIfAbsent(someFrame, shown::poseWithoutParticles);
    }

    /** What a frame shows for the node and field of a value. */
    PropertyValue shown(PoseValue<?> value, int someFrame) {
        return PropertyValue.of(value.shownIn(pose(someFrame)));
    }

    /** Computes a value once for a whole drag. Equal keys must stand for values of one type. */
    @SuppressWarnings("unchecked")
    <T> T cached(List<?> key, Supplier<T> work) {
        return (T) cache.computeIfAbsent(key, unused -> work.get());
    }

    /** Whether an item's track plays on the stage, that is, is not muted. */
    boolean isUnmuted(Item item) {
        return !mutedTracks.contains(item.track().id());
    }

    /** The animation in parts, each with the tracks that may write to one node. */
    BatchEdit byNode() {
        return new BatchEdit(timeline.animation(), track -> nodesByTrack.getOrDefault(track.id(), Set.of()));
    }
}
