package dev.kinora.editor.ui;

import dev.kinora.editor.state.Playhead;
import javafx.animation.AnimationTimer;

/** Advances the playhead by the real time that has passed, on each JavaFX pulse while it plays. */
final class PlayClock extends AnimationTimer {
    /** After a longer stall, as when the computer slept, play goes on from where it was. */
    private static final double LONGEST_STEP_SECONDS = 0.5;

    private final Playhead playhead;
    private long lastNanos;

    PlayClock(Playhead playhead) {
        this.playhead = playhead;
        playhead.playing().addListener((property, before, playing) -> {
            lastNanos = 0;
            if (playing) {
                start();
            } else {
                stop();
            }
        });
    }

    @Override
    public void handle(long now) {
        if (lastNanos != 0) {
            playhead.advance(Math.min((now - lastNanos) / 1e9, LONGEST_STEP_SECONDS));
        }
        lastNanos = now;
    }
}
