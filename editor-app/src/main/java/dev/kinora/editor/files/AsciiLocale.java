package dev.kinora.editor.files;

import dev.kinora.internal.text.Message;

/**
 * The plain C locale of Linux, which containers and cron start in. There Java can name no file outside ASCII, and has
 * spoilt such arguments before {@code main} sees them. Only the launcher can change that.
 */
public final class AsciiLocale {
    /** The key of the words in {@link FileFaults#CAUSES}. */
    public static final String CAUSE = "ascii-locale";

    private static final boolean IN_FORCE = "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"));

    private AsciiLocale() {}

    /** Whether the locale is why this name cannot be used. */
    public static boolean forbids(String name) {
        return IN_FORCE && name.chars().anyMatch(letter -> letter > Byte.MAX_VALUE);
    }

    public static Message cause() {
        return FileFaults.CAUSES.error(CAUSE);
    }
}
