package dev.kinora.editor.state;

import dev.kinora.editor.assets.SoundStore;
import dev.kinora.editor.playback.sound.MixPlan;
import dev.kinora.editor.playback.sound.SoundPlayer;
import dev.kinora.editor.playback.sound.SoundSink;
import dev.kinora.editor.playback.sound.TimedSound;
import dev.kinora.editor.work.Background;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;

/** The sound that the editor plays: the animation during play, a moment of it at each seek, and a sound that is tried out. */
public final class SoundPreview {
    /** Long enough to tell a sound by, and short enough to tell one frame from the next. */
    private static final double SCRUB_SECONDS = 0.08;

    private final Editing editing;
    private final Preview preview;
    private final Playhead playhead;
    private final Background background;
    private final SoundSchedule schedule;
    private final BooleanProperty muted = new SimpleBooleanProperty();
    private final DoubleProperty volume = new SimpleDoubleProperty(1);
    private final ReadOnlyStringWrapper auditioned = new ReadOnlyStringWrapper("");
    private final Signal foundNoDevice = new Signal();
    private boolean toldOfNoDevice;
    private boolean silentUntilPause;
    private @Nullable SoundPlayer player;

    SoundPreview(Editing editing, Preview preview, Playhead playhead, Background background) {
        this.editing = editing;
        this.preview = preview;
        this.playhead = playhead;
        this.background = background;
        schedule = new SoundSchedule(editing, preview);
        playhead.playOnTo(this::lastHeardFrame);
        playhead.sought().listen(this::scrub);
        playhead.playing().subscribe((before, now) -> {
            silentUntilPause &= now;
            restart();
        });
        playhead.frameProperty().subscribe((before, now) -> follow());
        playhead.speed().subscribe((before, now) -> follow());
        preview.folderChanged().listen(this::stop);
        muted.subscribe((before, now) -> restart());
        volume.subscribe((before, now) -> {
            if (player != null) {
                player.setVolume(now.doubleValue());
            }
        });
    }

    /** Sends the sound to a sink, from a job on {@code output}. Until this is called the editor is silent. */
    public void useSink(SoundSink sink, Executor output) {
        stop();
        player = new SoundPlayer(
                sink, output, background.workers(), () -> background.ui().execute(this::tellOfNoDevice));
        player.setVolume(volume.get());
    }

    private void tellOfNoDevice() {
        if (!toldOfNoDevice) {
            toldOfNoDevice = true;
            foundNoDevice.fire();
        }
    }

    /** Fires the first time that a sound cannot be played for want of a device. */
    public Signal foundNoDevice() {
        return foundNoDevice;
    }

    public BooleanProperty muted() {
        return muted;
    }

    /** The master volume, from 0 to 1. It is no part of the document. */
    public DoubleProperty volume() {
        return volume;
    }

    public boolean isSilenced() {
        return muted.get() || volume.get() <= 0;
    }

    /** The path of the sound that is being tried out, or nothing. */
    public ReadOnlyStringProperty auditioned() {
        return auditioned.getReadOnlyProperty();
    }

    /** Starts a play that the user has not asked for, and so is not to hear. */
    public void playSilently() {
        silentUntilPause = true;
        playhead.play();
    }

    /** Pauses, and plays one sound of that length on its own. */
    public void audition(String path, double seconds) {
        playhead.pause();
        if (player != null && !isSilenced()) {
            auditioned.set(path);
            MixPlan plan = MixPlan.once(store(), List.of(new TimedSound(path, 1, 0, seconds)), seconds);
            player.play(plan, 0, () -> background.ui().execute(() -> endAudition(path)));
        }
    }

    private void endAudition(String path) {
        if (auditioned.get().equals(path)) {
            auditioned.set("");
        }
    }

    public void stop() {
        auditioned.set("");
        if (player != null) {
            player.stop();
        }
    }

    private void restart() {
        stop();
        follow();
    }

    private void follow() {
        if (player != null && playhead.playing().get() && !silentUntilPause && !isSilenced()) {
            MixPlan plan = new MixPlan(
                    store(),
                    sounds(),
                    playhead.speed().get(),
                    playhead.firstFrameToPlay() / fps(),
                    (playhead.lastFrameToPlay() + 1) / fps(),
                    playhead.looping().get());
            player.follow(plan, playhead.seconds(), 1 / fps());
        }
    }

    /** Only what has begun by this frame is heard, so that stepping finds the very frame of a sound. */
    private void scrub() {
        stop();
        if (player != null && !playhead.isAtRest() && !isSilenced()) {
            double time = playhead.seconds();
            List<TimedSound> begun = sounds().stream()
                    .filter(sound -> sound.isHeardIn(time, time))
                    .toList();
            player.play(MixPlan.once(store(), begun, time + SCRUB_SECONDS), time, () -> {});
        }
    }

    private int lastHeardFrame() {
        return (int)
                Math.ceil(sounds().stream().mapToDouble(TimedSound::end).max().orElse(0) * fps());
    }

    private List<TimedSound> sounds() {
        return schedule.around(playhead.frame(), playhead.loopRange());
    }

    private SoundStore store() {
        return preview.assets().sounds();
    }

    private double fps() {
        return editing.document().stage().fps();
    }
}
