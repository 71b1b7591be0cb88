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
    TOO_MANY_NODES(true),
    RUNAWAY(true),

    UNKNOWN_FIELD(false),
    MISSING_PICTURE(false),
    NEGATIVE_DURATION(false),
    MORE_PROBLEMS(false);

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
