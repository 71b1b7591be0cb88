package dev.kinora.editor.playback.sound;

import dev.kinora.editor.assets.SoundStore;
import java.util.List;

/**
 * What is to be heard, in seconds of the animation.
 *
 * @param speed it changes the pitch too, as on a tape
 * @param loopStart where the mix goes on after {@code end}, if it {@code loops}
 */
public record MixPlan(
        SoundStore store, List<TimedSound> sounds, double speed, double loopStart, double end, boolean loops) {

    /** Plays at the usual speed until a time. */
    public static MixPlan once(SoundStore store, List<TimedSound> sounds, double end) {
        return new MixPlan(store, sounds, 1, 0, end, false);
    }

    MixPlan endingAt(double time) {
        return new MixPlan(store, sounds, speed, loopStart, Math.min(end, time), false);
    }

    /** The sounds that are heard in so many seconds of the animation after a time, which may lead round the loop. */
    List<TimedSound> heardAfter(double time, double seconds) {
        double past = time + seconds - end;
        return sounds.stream()
                .filter(sound -> sound.start() < end)
                .filter(sound -> (time < end && sound.isHeardIn(time, time + seconds))
                        || (loops && past > 0 && sound.isHeardIn(loopStart, loopStart + past)))
                .toList();
    }
}
