package dev.kinora.editor.edit.record;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Some tracks of an animation, edited on their own: a drag of many nodes cannot afford to read all tracks for each. */
record Excerpt(AnimationSpec whole, AnimationSpec part) {
    static Excerpt of(AnimationSpec whole, Predicate<Track> wanted) {
        return new Excerpt(
                whole, whole.withTracks(whole.tracks().stream().filter(wanted).toList()));
    }

    /** The whole with an edit of the part that removed no track. An added track follows the one before it in the part. */
    @SuppressWarnings("ReferenceEquality")
    AnimationSpec merged(AnimationSpec edited) {
        if (edited == part) {
            return whole;
        }
        List<Track> tracks = new ArrayList<>(whole.tracks());
        int next = tracks.size();
        for (Track track : edited.tracks()) {
            int at = IntStream.range(0, tracks.size())
                    .filter(i -> tracks.get(i).id() == track.id())
                    .findFirst()
                    .orElse(-1);
            if (at < 0) {
                tracks.add(next++, track);
            } else {
                tracks.set(at, track);
                next = at + 1;
            }
        }
        AnimationSpec merged = whole.withTracks(tracks);
        return edited.parameters().equals(whole.parameters()) ? merged : merged.withParameters(edited.parameters());
    }
}
