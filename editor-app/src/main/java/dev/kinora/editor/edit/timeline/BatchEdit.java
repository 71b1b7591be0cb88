package dev.kinora.editor.edit.timeline;

import dev.kinora.internal.document.ActionInputs;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/** An animation that is edited one node at a time, so that an edit of many nodes does not read all tracks for each. */
public final class BatchEdit {
    private final AnimationSpec original;

    /** For each original track, its edited form followed by the tracks that were added after it. */
    private final List<List<Track>> places = new ArrayList<>();

    private final Map<String, SortedSet<Integer>> placesByNode = new HashMap<>();
    private AnimationSpec withoutTracks;
    private boolean changed;

    /** {@code nodesOf} names the nodes whose edits must see a track. */
    public BatchEdit(AnimationSpec animation, Function<Track, Set<String>> nodesOf) {
        original = animation;
        withoutTracks = animation.withTracks(List.of());
        for (Track track : animation.tracks()) {
            nodesOf.apply(track).forEach(node -> placesOf(node).add(places.size()));
            places.add(new ArrayList<>(List.of(track)));
        }
    }

    private SortedSet<Integer> placesOf(String node) {
        return placesByNode.computeIfAbsent(node, unused -> new TreeSet<>());
    }

    /** The animation with only a node's tracks. */
    public AnimationSpec part(String node) {
        List<Track> tracks = new ArrayList<>();
        placesOf(node).forEach(place -> tracks.addAll(places.get(place)));
        return withoutTracks.withTracks(tracks);
    }

    /** Puts an edit of a node's {@link #part} in its place. An added track follows the one before it in the part. */
    public void replace(String node, AnimationSpec edited) {
        changed = true;
        Map<Long, List<Track>> homes = new HashMap<>();
        for (int place : placesOf(node)) {
            places.get(place).forEach(track -> homes.put(track.id(), places.get(place)));
            places.get(place).clear();
        }
        List<Track> home = null;
        for (Track track : edited.tracks()) {
            home = homes.getOrDefault(track.id(), home);
            if (home == null) {
                home = new ArrayList<>();
                placesOf(node).add(places.size());
                places.add(home);
            }
            home.add(track);
        }
        if (!edited.parameters().equals(withoutTracks.parameters())) {
            withoutTracks = withoutTracks.withParameters(edited.parameters());
            places.forEach(place -> place.replaceAll(
                    track -> track.mapAction(action -> ActionInputs.withArguments(action, edited.parameters()))));
        }
    }

    public AnimationSpec whole() {
        return changed
                ? withoutTracks.withTracks(places.stream().flatMap(List::stream).toList())
                : original;
    }
}
