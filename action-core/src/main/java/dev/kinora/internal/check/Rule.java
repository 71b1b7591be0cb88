package dev.kinora.internal.check;

import java.util.Locale;

/** Every kind of problem. Scripts rely on the codes, so a released constant keeps its name. */
public enum Rule {
    UNKNOWN_TYPE(true),
    CURVE_AS_TYPE(true),
    UNKNOWN_CURVE(true),
    UNKNOWN_KIND(true),
    UNKNOWN_CHOICE(true),
    MISSING_FIELD(true),
    MISSING_TARGET(true),
    BAD_VALUE(true),
    TWIN_ID(true),
    TWIN_ANIMATION(true),
    UNDECLARED_PARAMETER(true),
    BAD_PARAMETER(true),
    EMPTY_LIST(true),
    EMPTY_ANIMATE(true),
    RESERVED_TAG(true),
    FOLDED_CURVE(true),
    INFINITE_DURATION(true),
    ROOT_ONLY(true),
    NEEDS_INTERVAL(true),
    WRONG_KIND(true),
    RUNAWAY(true),
    ANIMATE_UNDERSHOOT(true),

    UNKNOWN_FIELD(false),
    MISSING_PICTURE(false),
    MISSING_FONT(false),
    FONT_DIFFERS(false),
    FLAWED_ART(false),
    NEGATIVE_DURATION(false),
    MORE_PROBLEMS(false),

    REPEAT_CRASH(false),
    EASE_REFIRES(false),
    EASE_RESTARTS(false),
    OVERSHOOT_GROUP(false),
    OVERSHOOT_WRAPS(false),
    OVERSHOOT_NAN(false),
    CURVE_NAN(false),
    EASE_SKIPS_END(false),
    EASE_DRIFTS(false),
    BEZIER_OFF_ENDS(false),

    FOREVER_INSIDE(false),
    FOREVER_LOSES_ROUNDS(false),
    LOOPS_PILE_UP(false),
    REPEAT_INSTANT(false),
    FIRES_TWICE(false),
    ZERO_DURATIONS(false),
    ZERO_LENGTH_LATE(false),
    REVERSED_GROUP(false),
    REVERSED_ANIMATE(false),

    OVERLAP(false),
    HANDOVER(false),
    MOVES_ADD_UP(false),
    SPLINE_DROPS_MOVE(false),
    BLINK_UNDOES(false),

    TINT_WRAPS(false),
    ROTATE_SHORT_WAY(false),
    FADE_IN_OPAQUE(false),
    SPLINE_JUMPS(false),
    SPLINE_NAN(false),

    AFTER_REMOVAL(false),
    REMOVAL_KEEPS_ACTIONS(false),
    NOT_RESTORED(false),

    NO_CASCADE(false),
    PROGRESS_CASCADE(false),
    ANIMATE_RESIZES(false),
    FOLLOW_LAGS(false);

    private final boolean error;

    Rule(boolean error) {
        this.error = error;
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isError() {
        return error;
    }
}
