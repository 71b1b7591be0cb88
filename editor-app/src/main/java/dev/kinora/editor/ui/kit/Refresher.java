package dev.kinora.editor.ui.kit;

import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;

/** Runs a refresh once, just before the next layout, however often it is asked for until then. */
public final class Refresher implements Runnable {
    private final Runnable refresh;
    private final AnimationTimer nextPulse = everyPulse(now -> refreshNow());

    public Refresher(Runnable refresh) {
        this.refresh = refresh;
    }

    /** A timer that, once started, calls {@code tick} with the time in nanoseconds on every pulse. */
    public static AnimationTimer everyPulse(LongConsumer tick) {
        return new AnimationTimer() {
            @Override
            public void handle(long now) {
                tick.accept(now);
            }
        };
    }

    /** Asks for the refresh. */
    @Override
    public void run() {
        nextPulse.start();
    }

    private void refreshNow() {
        nextPulse.stop();
        refresh.run();
    }
}
