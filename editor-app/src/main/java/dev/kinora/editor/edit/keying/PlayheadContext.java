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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The animation at the playhead, as it was when a change of pose began. */
public final class PlayheadContext {
    private final Timeline timeline;
    private final AnimationFrames shown;
    private final int frame;
    private final Assets assets;
    private final Work work;
    private final Set<Long> mutedTracks;
    private final Map<Long, Set<String>> nodesByTrack;
    private final Map<Integer, Pose> poses;
    private final Map<List<?>, Object> cache;

    /** Takes the whole animation's timeline, and the frames that the stage shows, which lack the muted tracks. */
    public PlayheadContext(Timeline timeline, AnimationFrames shown, int frame, Assets assets) {
        this.timeline = timeline;
        AnimationSpec animation = timeline.animation();
        this.shown = shown;
        this.frame = frame;
        this.assets = assets;
        work = Work.unlimited();
        mutedTracks = new HashSet<>();
        nodesByTrack = new HashMap<>();
        poses = new HashMap<>();
        cache = new HashMap<>();
        for (Track track : animation.tracks()) {
            mutedTracks.add(track.id());
            nodesByTrack.put(track.id(), ActionExport.targetsOf(animation.withTracks(List.of(track))));
        }
        shown.animation().tracks().forEach(track -> mutedTracks.remove(track.id()));
    }

    private PlayheadContext(PlayheadContext other, Work work) {
        this.work = work;
        timeline = other.timeline;
        shown = other.shown.within(work);
        frame = other.frame;
        assets = other.assets;
        mutedTracks = other.mutedTracks;
        nodesByTrack = other.nodesByTrack;
        poses = other.poses;
        cache = other.cache;
    }

    /** The same, for a job that may be stopped. The two share what has been computed, so use one at a time. */
    public PlayheadContext within(Work job) {
        return new PlayheadContext(this, job);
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

    /** The timeline of some of the tracks. Unchanged tracks are not read again. */
    Timeline timelineOf(AnimationSpec part) {
        return timeline.next(document(), part);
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
        return poses.computeIfAbsent(someFrame, shown::pose);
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
