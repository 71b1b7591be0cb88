package dev.kinora.editor.playback.chain;

import dev.kinora.internal.model.StartValues;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * What happens before a frame's tick when an animation of a chain starts.
 *
 * @param cuts whether all that runs is stopped first
 * @param tracks how many tracks start, counted on from those of the starts before
 * @param values set before the tracks start
 */
public record TrackStart(int frame, boolean cuts, int tracks, List<StartValues.StartValue> values) {
    /**
     * The starts of some of the tracks.
     *
     * @param places the places of those tracks among all, in order
     * @param isWritten tells the nodes that they write to
     */
    public static List<TrackStart> among(List<TrackStart> starts, List<Integer> places, Predicate<String> isWritten) {
        List<TrackStart> kept = new ArrayList<>();
        int end = 0;
        int taken = 0;
        for (TrackStart start : starts) {
            end += start.tracks;
            int earlier = taken;
            while (taken < places.size() && places.get(taken) < end) {
                taken++;
            }
            boolean cuts = start.cuts && earlier > 0;
            if (cuts || taken > earlier) {
                List<StartValues.StartValue> values = start.values.stream()
                        .filter(value -> isWritten.test(value.node()))
                        .toList();
                kept.add(new TrackStart(start.frame, cuts, taken - earlier, values));
            }
        }
        return kept;
    }
}
