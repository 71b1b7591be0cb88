package dev.kinora.editor.playback.sound;

import dev.kinora.editor.assets.SoundStore;
import dev.kinora.editor.assets.sound.Waveform;
import dev.kinora.editor.playback.FiredEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One playing of a sound, in seconds of the animation. */
public record TimedSound(String path, float volume, double start, double end) {
    /** The sounds among some events, each from the frame that fires it. Those that cannot be played are left out. */
    public static List<TimedSound> of(List<FiredEvent> events, float fps, SoundStore store) {
        List<TimedSound> sounds = new ArrayList<>();
        for (FiredEvent event : events) {
            FiredEvent.SoundCue cue = event.sound();
            if (cue != null) {
                double start = event.frame() / (double) fps;
                Optional<Double> length = store.waveform(cue.path()).map(Waveform::seconds);
                length.ifPresent(
                        seconds -> sounds.add(new TimedSound(cue.path(), cue.volume(), start, start + seconds)));
            }
        }
        return sounds;
    }

    /** Whether any of it is heard from one time to another, both included. */
    public boolean isHeardIn(double from, double to) {
        return volume > 0 && start <= to && end > from;
    }
}
