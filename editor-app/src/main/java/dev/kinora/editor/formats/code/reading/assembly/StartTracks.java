package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.state.NodeSetting;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts an animation's start values among its tracks. Each gets a track of its own ahead of the others, which leaves their
 * timing as it is. But the engine starts an action when it is run, before any tick, so an action that reads the value
 * then goes into a sequence after it.
 */
public final class StartTracks {
    private final CodeNotes notes;

    /** The settings of each value that no other replaces before the next run, by the runs before them. */
    private final Map<NodeValue, TreeMap<Integer, NodeSetting>> starts = new LinkedHashMap<>();

    /** The last setting that an action has read, for each value that one has. */
    private final Map<NodeValue, NodeSetting> read = new HashMap<>();

    private final Set<NodeValue> readTooEarly = new HashSet<>();

    private StartTracks(FunctionAnimation animation, List<NodeSetting> settings, CodeNotes notes) {
        this.notes = notes;
        for (NodeSetting setting : settings) {
            starts.computeIfAbsent(NodeValue.of(setting), unused -> new TreeMap<>())
                    .put(setting.runsBefore(), setting);
            PathNames.noteIfGuessed(setting, animation, notes);
        }
    }

    /** {@code settings} are the start values, in the order in which the code sets them. */
    public static List<ReadTrack> of(
            FunctionAnimation animation, List<ReadTrack> tracks, List<NodeSetting> settings, CodeNotes notes) {
        return settings.isEmpty() ? tracks : new StartTracks(animation, settings, notes).with(tracks);
    }

    private List<ReadTrack> with(List<ReadTrack> tracks) {
        List<ReadTrack> opened = tracks.stream().map(this::opened).toList();
        List<ReadTrack> before = new ArrayList<>();
        List<ReadTrack> after = new ArrayList<>();
        starts.forEach((value, settings) -> {
            NodeSetting last = settings.lastEntry().getValue();
            if (readTooEarly.contains(value) && !value.field().equals(NodeFields.POSITION)) {
                notes.add(last.line(), "overwritten");
            } else if (!last.equals(read.get(value))) {
                // A move that is under way keeps what a setter adds.
                (read.containsKey(value) ? after : before)
                        .add(new ReadTrack(last.node(), instantOf(last), OptionalInt.empty(), last.line(), 0));
            }
        });
        return Stream.of(before, opened, after).flatMap(List::stream).toList();
    }

    private ActionSpec instantOf(NodeSetting setting) {
        notes.addAll(setting.doubts());
        return setting.instant().orElseThrow();
    }

    private ReadTrack opened(ReadTrack track) {
        // A spawn puts its shorter members into sequences. They count even so, since an edit may make them the longest.
        Set<NodeValue> atTheCall = readBy(track, true);
        List<ActionSpec> steps = new ArrayList<>();
        List<ActionSpec> intervals = new ArrayList<>();
        for (NodeValue value : readBy(track, false)) {
            if (value.field().equals(NodeFields.IMAGE)) {
                // An Animate shows its own first frame at once.
                readTooEarly.add(value);
                continue;
            }
            TreeMap<Integer, NodeSetting> settings = starts.getOrDefault(value, new TreeMap<>());
            int readAt = atTheCall.contains(value) ? track.number() : Integer.MAX_VALUE;
            if (settings.higherKey(readAt) != null) {
                readTooEarly.add(value);
            }
            if (settings.floorKey(readAt) != null) {
                NodeSetting setting = settings.floorEntry(readAt).getValue();
                read.put(value, setting);
                ActionSpec step = setting.node().equals(track.node())
                        ? instantOf(setting)
                        : ActionSpec.targeted(value.node(), instantOf(setting));
                (step.isInstant() ? steps : intervals).add(step);
            }
        }
        if (!intervals.isEmpty()) {
            // In cocos2d-x 3.17 only one interval of no length fits into the first tick.
            steps.add(ActionSpec.together(intervals));
        }
        if (steps.isEmpty()) {
            return track;
        }
        steps.add(track.action().needsRoot() ? started(track) : track.action());
        return track.playing(ActionSpec.sequence(steps));
    }

    private static ActionSpec started(ReadTrack track) {
        ActionSpec start = ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, track.action());
        return track.tag().isPresent() ? start.with(Fields.TAG, track.tag().getAsInt()) : start;
    }

    /** The values that a track's actions read as it is run. A sequence starts nothing before its first tick. */
    private static Set<NodeValue> readBy(ReadTrack track, boolean longestOnly) {
        return track
                .writers((holder, held) -> !holder.is(Catalog.SEQUENCE)
                        && !holder.is(Catalog.RUN_ACTION)
                        && !(longestOnly && holder.is(Catalog.SPAWN) && held.duration() < holder.duration()))
                .stream()
                .filter(writer -> !writer.action().isInstant())
                .map(NodeValue::of)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
