package dev.kinora.editor.ui.kit;

import dev.kinora.editor.edit.timeline.lanes.Times;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as people type them. */
public final class TimeText {
    private static final Pattern WITH_UNIT = Pattern.compile("(?is)(.*?)(ms|s|f|)");

    private TimeText() {}

    /** Reads {@code 0.25}, {@code 0.25s}, {@code 250ms} or {@code 15f} as seconds. Frames round down, as snapping does. */
    public static OptionalDouble parse(String text, float fps) {
        Matcher parts = WITH_UNIT.matcher(text.strip());
        OptionalDouble number = parts.matches() ? NumberText.parse(parts.group(1)) : OptionalDouble.empty();
        if (number.isEmpty()) {
            return number;
        }
        return switch (parts.group(2).toLowerCase(Locale.ROOT)) {
            case "ms" -> OptionalDouble.of(number.getAsDouble() / 1000);
            case "f" -> OptionalDouble.of(Times.floor(number.getAsDouble() / fps));
            default -> number;
        };
    }
}
