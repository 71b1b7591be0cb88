package dev.kinora.internal.spec;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.math.FloatMath;
import java.util.List;

/**
 * The lengths of actions, in two views that differ on purpose. Playing and checking go by floats, summed as the engine
 * sums them. The timeline goes by the decimals that the user typed, which add up exactly.
 */
public final class Durations {
    /** The timeline counts in steps of a ten-thousandth of a second. */
    public static final double STEPS_A_SECOND = 1e4;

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

    /** The engine's own duration, which counts a millionth for each empty interval and so decides a spawn's padding. */
    static float ofEngine(ActionSpec written) {
        ActionSpec action = written.played();
        if (action.type().base() != ActionType.Base.INTERVAL || action.is(Trait.ENDLESS)) {
            return 0;
        }
        List<ActionSpec> children = action.children();
        float length = children.isEmpty() ? action.duration() : ofEngine(children.get(0));
        for (int i = 1; i < children.size(); i++) {
            float own = ofEngine(children.get(i));
            length = FloatMath.atLeastEpsilon(action.is(Catalog.SPAWN) ? Math.max(length, own) : length + own);
        }
        return FloatMath.atLeastEpsilon(length * action.rounds());
    }

    /** Whether a top-level action is a {@code Repeat} of no length in an engine that never counts its rounds. */
    public static boolean repeatsForEver(ActionSpec written, EngineProfile engine) {
        ActionSpec top = written.played();
        ActionSpec stepped = top.is(Catalog.SPEED) && top.has(Fields.ACTION) ? top.get(Fields.ACTION) : top;
        return engine.keepsZeroDuration()
                && stepped.is(Catalog.REPEAT)
                && stepped.isComplete()
                && stepped.rounds() > 0
                && stepped.duration() == 0;
    }

    /** The decimal that a float of the document stands for. */
    public static double decimal(float seconds) {
        double rounded = Math.rint(seconds * STEPS_A_SECOND) / STEPS_A_SECOND;
        return (float) rounded == seconds ? rounded : seconds;
    }

    /** The decimal seconds that an action takes inside a container. */
    public static double decimal(ActionSpec written) {
        ActionSpec action = written.played();
        if (action.isGroup()) {
            double length = 0;
            for (ActionSpec child : action.children()) {
                length = action.is(Catalog.SPAWN) ? Math.max(length, decimal(child)) : length + decimal(child);
            }
            return length;
        }
        if (action.duration() > 0 && action.has(Fields.ACTION)) {
            return decimal(action.get(Fields.ACTION)) * action.rounds();
        }
        return Math.max(0, decimal(action.duration()));
    }

    /** The decimal seconds that one second of an action's child takes. A speed that never gets anywhere counts as 1. */
    public static double decimalScale(ActionSpec action) {
        return action.is(Catalog.SPEED) && action.get(Fields.SPEED) > 0 ? 1 / decimal(action.get(Fields.SPEED)) : 1;
    }
}
