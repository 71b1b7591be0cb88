package dev.kinora.internal.check;

import dev.kinora.internal.text.Excerpt;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Severity;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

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
    MISPLACED_ROOT(true),
    TWIN_ANIMATION(true),
    UNDECLARED_PARAMETER(true),
    BAD_PARAMETER(true),
    BAD_DERIVED_VALUE(true),
    MISSING_MOTION(true),
    TWIN_MOTION(true),
    MOTION_CIRCLE(true),
    UNKNOWN_ARGUMENT(true),
    BAD_ARGUMENT(true),
    MOTIONS_TOO_LARGE(true),
    MOTION_TOO_DEEP(true),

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
    BAD_EFFECT(true),
    EFFECT_TOO_LARGE(true),
    TOO_MANY_PARTICLES(true),

    UNKNOWN_FIELD(false),
    MISSING_PICTURE(false),
    MISSING_FONT(false),
    MISSING_SOUND(false),
    FONT_DIFFERS(false),
    FLAWED_ART(false),
    MISSING_EFFECT(false),
    MISSING_TEXTURE(false),
    EFFECT_BLEND(false),
    NEGATIVE_DURATION(false),
    MORE_PROBLEMS(false),

    REPEAT_CRASH(false),
    REVERSED_REPEAT_CRASH(false),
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
    REPEAT_FIRES_FOREVER(false),
    REPEAT_NEVER_ENDS(false),
    REPEAT_FIRES_ONCE(false),
    REPEAT_ZERO_FIRES(false),
    FOREVER_RUNS_ONCE(false),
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
    COUNT_INEXACT(false),
    COUNT_STOPS_SHORT(false),

    AFTER_REMOVAL(false),
    REMOVAL_KEEPS_ACTIONS(false),
    NOT_RESTORED(false),

    NO_CASCADE(false),
    PARTICLES_UNTINTED(false),
    PROGRESS_CASCADE(false),
    PROGRESS_FADES_TWICE(false),
    PROGRESS_FADE_JUMPS(false),
    ANIMATE_RESIZES(false),
    FOLLOW_LAGS(false),

    ORDER_FOLLOW(false),
    ORDER_WRITES(false),
    ORDER_ENDS(false),
    ORDER_RUN(false);

    static final Texts TEXT = Texts.named("dev.kinora.internal.check.problems");
    private static final String NEAR_NAME = "near-name";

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

    /** Whether this warns of how the engine plays something, which can depend on where it stands. */
    boolean isTrap() {
        return compareTo(MORE_PROBLEMS) > 0;
    }

    /** The rule that one of the checker's messages is about. */
    public static Rule of(Message problem) {
        return valueOf(problem.code().toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** The name that the problem's mistyped one was probably meant to be. */
    public static Optional<String> nearName(Message problem) {
        return problem.key().equals(NEAR_NAME) ? Optional.of(problem.argument(1)) : Optional.empty();
    }

    /** A problem of this kind. A {@code nearName} that is not empty is offered in place of the advice. */
    Message problem(List<?> details, String nearName) {
        // A runaway has a message for each limit.
        return problem(this == RUNAWAY ? details.get(1).toString() : code(), details, nearName);
    }

    /** The same in the words of another key than the code. */
    Message problem(String key, List<?> details, String nearName) {
        Severity severity = error ? Severity.ERROR : Severity.WARNING;
        Object[] arguments = details.stream().map(Excerpt::new).toArray();
        Message problem = TEXT.message(severity, key, arguments).coded(code());
        if (!nearName.isEmpty()) {
            return TEXT.message(severity, NEAR_NAME, problem, new Excerpt(nearName))
                    .coded(code());
        }
        String advice = code() + ".advice";
        return TEXT.has(advice) ? problem.advising(TEXT.remark(advice, arguments)) : problem;
    }
}
