package dev.kinora.editor.playback.chain;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.StartValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Animations that a game plays on the same nodes, in the order of their starts. The first starts on frame 0. */
public record Schedule(List<Play> plays) {
    /**
     * One call of the game's.
     *
     * @param frame the frame that is the animation's frame 0
     * @param cuts whether all that runs is stopped first
     */
    public record Play(AnimationSpec animation, int frame, boolean cuts) {}

    public Schedule {
        plays = List.copyOf(plays);
    }

    public static Schedule of(AnimationSpec animation) {
        return new Schedule(List.of(new Play(animation, 0, false)));
    }

    /** This schedule with one more play, after those that start no later. */
    public Schedule with(Play play) {
        List<Play> all = new ArrayList<>(plays);
        all.add(play);
        all.sort(Comparator.comparingInt(Play::frame));
        return new Schedule(all);
    }

    public Play last() {
        return plays.get(plays.size() - 1);
    }

    /** The tracks of all plays, in the order of starting. */
    public List<Track> tracks() {
        return plays.size() == 1
                ? last().animation().tracks()
                : plays.stream()
                        .flatMap(play -> play.animation().tracks().stream())
                        .toList();
    }

    /** The starts as a game makes them, with the values that show from each call on. */
    public List<TrackStart> starts(Document document) {
        return starts(animation -> StartValues.of(document, animation));
    }

    /** The starts of the tracks alone, for finding the value that a block replaces. */
    public List<TrackStart> bareStarts() {
        return starts(animation -> List.of());
    }

    /** A lone animation needs none: all its tracks start at once, and its start values change no frame. */
    private List<TrackStart> starts(Function<AnimationSpec, List<StartValues.StartValue>> values) {
        return plays.size() == 1
                ? List.of()
                : plays.stream()
                        .map(play -> new TrackStart(
                                play.frame, play.cuts, play.animation.tracks().size(), values.apply(play.animation)))
                        .toList();
    }
}
