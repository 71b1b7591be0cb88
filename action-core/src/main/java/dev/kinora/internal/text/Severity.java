package dev.kinora.internal.text;

import java.util.Locale;

/** How much a message matters, the least first. */
public enum Severity {
    /** Only tells, as of the length given to an endless animation. */
    REMARK,
    /** The result is not what the user would expect, which {@code --strict} does not allow. */
    WARNING,
    /** The work cannot be done. */
    ERROR;

    /** The word that the command line prints. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
