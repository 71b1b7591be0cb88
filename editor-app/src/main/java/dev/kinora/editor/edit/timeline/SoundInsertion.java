package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.assets.SoundStore;
import dev.kinora.editor.assets.sound.SoundFiles;
import dev.kinora.editor.assets.sound.Waveform;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Adds sounds in tracks that hold nothing else. There they can be muted on their own, no block covers their waveforms,
 * and no loop repeats them.
 */
public final class SoundInsertion {
    private SoundInsertion() {}

    /** The node for a sound when the user names none: one that has sounds already, or else the first. */
    public static Optional<String> defaultNode(Timeline timeline) {
        List<String> nodes =
                timeline.document().nodes().all().stream().map(NodeSpec::id).toList();
        Stream<String> withSounds =
                nodes.stream().filter(node -> timeline.tracksOf(node).stream().anyMatch(Container::holdsOnlySounds));
        return Stream.concat(withSounds, nodes.stream()).findFirst();
    }

    public static ActionSpec action(String path) {
        return ActionSpec.of(Catalog.PLAY_SOUND).with(Fields.SOUND, path);
    }

    /** Adds sounds that start together, and selects them. */
    public static Edit at(Timeline start, String node, List<String> paths, double time, SoundStore sounds) {
        Timeline timeline = start;
        List<Long> added = new ArrayList<>();
        for (String path : paths) {
            Edit edit = addOne(timeline, node, path, time, sounds);
            if (!(edit instanceof Edit.Done done)) {
                return edit;
            }
            added.addAll(done.selection());
            timeline = timeline.next(done.animation());
        }
        return new Edit.Done(timeline.animation(), added);
    }

    private static Edit addOne(Timeline timeline, String node, String path, double time, SoundStore sounds) {
        double end = time + seconds(path, sounds);
        return timeline.tracksOf(node).stream()
                .filter(track -> track.holdsOnlySounds() && !track.isRepeated() && !track.isWarped())
                .flatMap(track -> track.lanes().stream())
                .filter(lane -> isFree(lane, time, end, sounds))
                .findFirst()
                .map(lane -> Insertion.drop(
                        timeline, new Destination.InLane(lane.container().id(), lane.index()), action(path), time))
                .orElseGet(() -> Insertion.tracks(timeline, List.of(Track.of(node, action(path))), time));
    }

    private static boolean isFree(Lane lane, double from, double to, SoundStore sounds) {
        for (Item item : lane.sounds()) {
            double end = item.start() + seconds(item.core().get(Fields.SOUND), sounds);
            if (Times.before(item.start(), to) && Times.before(from, end)) {
                return false;
            }
        }
        return true;
    }

    /** A sound that has not been read yet may be as long as any. */
    private static double seconds(String path, SoundStore sounds) {
        return sounds.waveform(path).map(Waveform::seconds).orElse((double) SoundFiles.MAX_SECONDS);
    }
}
