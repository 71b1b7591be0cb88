package dev.kinora.editor.ui.kit;

import javafx.animation.AnimationTimer;

/** Runs a refresh once, just before the next layout, however often it is asked for until then. */
public final class Refresher implements Runnable {
    private final Runnable refresh;
    private final AnimationTimer nextPulse = new AnimationTimer() {
        @Override
        public void handle(long now) {
            stop();
            refresh.run();
        }
    };

    public Refresher(Runnable refresh) {
        this.refresh = refresh;
    }

    /** Asks for the refresh. */
    @Override
    public void run() {
        nextPulse.start();
    }
}
