package dev.kinora.internal.spec;

/** The lengths of actions that have no duration field, summed in floats as the engine sums them. */
final class Durations {
    private Durations() {}

    static float sum(ActionSpec container) {
        float sum = 0;
        for (ActionSpec child : container.children()) {
            sum += child.duration();
        }
        return sum;
    }

    static float longest(ActionSpec container) {
        float longest = 0;
        for (ActionSpec child : container.children()) {
            longest = Math.max(longest, child.duration());
        }
        return longest;
    }

    static float ofAnimate(ActionSpec animate) {
        float units = 0;
        for (FrameSpec frame : animate.get(Fields.FRAMES)) {
            units += frame.units();
        }
        return units * animate.get(Fields.DELAY) * animate.get(Fields.LOOPS);
    }
}
