package dev.kinora.actions;

/** The arithmetic of opacity and colour channels. */
final class ColorChannel {
    private ColorChannel() {}

    /** Truncates and keeps the low byte, so an overshoot wraps round as it does on x86-64 (easing-back-out-fade). */
    static int between(int start, int delta, float t) {
        return (int) (start + delta * t) & 0xff;
    }
}
