package dev.kinora.editor.playback.emitters;

import dev.kinora.particles.Emission;

/** What the actions of one tick do to an emitter. Any series of starts and stops comes to one of these. */
public enum Cue {
    NONE,
    START,
    STOP,
    STOP_THEN_START,
    START_THEN_STOP;

    /** {@code emitting} is whether the emitter is left so. */
    public static Cue of(boolean started, boolean stopped, boolean emitting) {
        if (started && stopped) {
            return emitting ? STOP_THEN_START : START_THEN_STOP;
        }
        return started ? START : stopped ? STOP : NONE;
    }

    public void applyTo(Emission emission) {
        if (this == STOP || this == STOP_THEN_START) {
            emission.stop();
        }
        if (starts()) {
            emission.start();
        }
        if (this == START_THEN_STOP) {
            emission.stop();
        }
    }

    boolean starts() {
        return this != NONE && this != STOP;
    }

    boolean leavesEmitting() {
        return this == START || this == STOP_THEN_START;
    }
}
