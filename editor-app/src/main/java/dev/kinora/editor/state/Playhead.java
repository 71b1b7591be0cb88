package dev.kinora.editor.state;

import dev.kinora.editor.playback.AnimationFrames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;

/** Which frame is shown, and how play moves it. It never touches the document. */
public final class Playhead {
    /** The slot left of frame 0, which shows the nodes as they are saved. */
    public static final int REST = AnimationFrames.REST;

    /** Hears which frames play has just passed, both ends included. Scrubbing does not call it. */
    @FunctionalInterface
    public interface PlayListener {
        void played(int first, int last);
    }

    private final Preview preview;
    private final Editing editing;
    private final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper(REST);
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final BooleanProperty looping = new SimpleBooleanProperty(true);
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final Map<String, LoopRange> loopRanges = new HashMap<>();
    private final Signal loopRangeChanged = new Signal();
    private final Signal sought = new Signal();
    private final List<PlayListener> playListeners = new ArrayList<>();
    private List<String> animationNames;
    private double frameFraction;
    private IntSupplier lastHeardFrame = () -> 0;
    private @Nullable IntConsumer awaitingLastFrame;

    Playhead(Editing editing, Preview preview) {
        this.editing = editing;
        this.preview = preview;
        this.animationNames = editing.snapshot().animationNames();
        editing.changed().listen(this::followRenaming);
        preview.caughtUp().listen(this::offerLastFrame);
        preview.changed().listen(() -> awaitingLastFrame = null);
    }

    public int frame() {
        return frame.get();
    }

    public ReadOnlyIntegerProperty frameProperty() {
        return frame.getReadOnlyProperty();
    }

    public boolean isAtRest() {
        return frame() == REST;
    }

    /** Whether the frame is still being played in the background. */
    public boolean isCatchingUp() {
        return preview.pose(frame()).isEmpty();
    }

    /** Calls {@code use} with the animation's last frame once that is known, unless a seek or an edit comes first. */
    public void withLastFrame(IntConsumer use) {
        awaitingLastFrame = use;
        offerLastFrame();
    }

    private void offerLastFrame() {
        IntConsumer use = awaitingLastFrame;
        if (use != null) {
            preview.length().ifPresent(length -> {
                awaitingLastFrame = null;
                use.accept(length.lastFrame());
            });
        }
    }

    /** The playhead's time; Rest counts as 0. */
    public double seconds() {
        return Math.max(0, frame()) / (double) fps();
    }

    public ReadOnlyBooleanProperty playing() {
        return playing.getReadOnlyProperty();
    }

    public BooleanProperty looping() {
        return looping;
    }

    /** The pace of play. It never changes the length of a tick. */
    public DoubleProperty speed() {
        return speed;
    }

    /** Pauses and shows a frame; anything below 0 is Rest. */
    public void seek(int target) {
        int before = frame();
        stopAt(target);
        if (frame() != before) {
            sought.fire();
        }
    }

    /** Fires when a seek, as opposed to play, has led to another frame. */
    Signal sought() {
        return sought;
    }

    private void stopAt(int target) {
        awaitingLastFrame = null;
        pause();
        frame.set(Math.max(REST, Math.min(target, AnimationFrames.MAX_FRAME)));
    }

    public void step(int frames) {
        seek(frame() + frames);
    }

    public void play() {
        int first = firstFrameToPlay();
        if (frame() < first || frame() >= lastFrameToPlay()) {
            frame.set(first);
            played(first, first);
        }
        // Start in mid-frame. Otherwise a display at the stage's frame rate would advance 0 or 2 frames on some pulses.
        frameFraction = 0.5;
        playing.set(true);
    }

    public void pause() {
        playing.set(false);
    }

    /** Advances by real time. A late call skips frames on screen, but the engine still runs every tick. */
    public void advance(double elapsedSeconds) {
        if (!playing.get() || isCatchingUp()) {
            return;
        }
        frameFraction += elapsedSeconds * speed.get() * fps();
        int frames = (int) frameFraction;
        frameFraction -= frames;
        if (frames == 0) {
            return;
        }
        int last = lastFrameToPlay();
        int target = frame() + frames;
        played(frame() + 1, Math.min(target, last));
        if (target <= last) {
            frame.set(target);
        } else if (looping.get()) {
            int first = firstFrameToPlay();
            frame.set(first + (target - last - 1) % (last - first + 1));
            played(first, frame());
        } else {
            stopAt(last);
        }
    }

    /** Makes play go on past the animation's end, to the frame on which its last sound ends. */
    void playOnTo(IntSupplier frame) {
        lastHeardFrame = frame;
    }

    int firstFrameToPlay() {
        return loopRange().map(LoopRange::first).orElse(0);
    }

    int lastFrameToPlay() {
        return loopRange()
                .map(LoopRange::last)
                .or(() -> preview.length()
                        .map(length -> Math.min(
                                AnimationFrames.MAX_FRAME, Math.max(length.limit(), lastHeardFrame.getAsInt()))))
                .orElse(AnimationFrames.MAX_FRAME);
    }

    private void played(int first, int last) {
        if (first <= last) {
            playListeners.forEach(listener -> listener.played(first, last));
        }
    }

    public void onPlayed(PlayListener listener) {
        playListeners.add(listener);
    }

    /** The current animation's loop range. */
    public Optional<LoopRange> loopRange() {
        return Optional.ofNullable(loopRanges.get(editing.animation().name()));
    }

    public void setLoopRange(@Nullable LoopRange range) {
        loopRanges.compute(editing.animation().name(), (name, old) -> range);
        loopRangeChanged.fire();
    }

    /** Watches the names rather than the command, so that a range also follows the undoing of a rename. */
    private void followRenaming() {
        List<String> before = animationNames;
        animationNames = editing.snapshot().animationNames();
        if (before.size() != animationNames.size()) {
            return;
        }
        for (int index = 0; index < before.size(); index++) {
            String old = before.get(index);
            if (loopRanges.containsKey(old) && !animationNames.contains(old)) {
                loopRanges.put(animationNames.get(index), loopRanges.remove(old));
                loopRangeChanged.fire();
            }
        }
    }

    public Signal loopRangeChanged() {
        return loopRangeChanged;
    }

    void reset() {
        loopRanges.clear();
        loopRangeChanged.fire();
        seek(REST);
    }

    private float fps() {
        return editing.document().stage().fps();
    }
}
