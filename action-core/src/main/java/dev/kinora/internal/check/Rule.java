package dev.kinora.internal.check;

import java.util.Locale;

/** Every kind of problem. Scripts rely on the codes, so a released constant keeps its name. */
public enum Rule {
    UNKNOWN_TYPE(true),
    MISSING_FIELD(true),
    MISSING_TARGET(true),
    MISSING_PICTURE(false);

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
