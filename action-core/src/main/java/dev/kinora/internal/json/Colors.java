package dev.kinora.internal.json;

import dev.kinora.engine.Rgb;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells colours as files do. */
public final class Colors {
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{3}|\\p{XDigit}{6})");

    private Colors() {}

    /** Reads {@code #rrggbb} or {@code #rgb}, in either case, with or without the hash. */
    public static Optional<Rgb> parse(String text) {
        Matcher hex = HEX.matcher(text.strip());
        if (!hex.matches()) {
            return Optional.empty();
        }
        String digits = hex.group(1).length() == 3 ? hex.group(1).replaceAll("\\w", "$0$0") : hex.group(1);
        return Optional.of(Rgb.of(Integer.parseInt(digits, 16)));
    }

    public static String format(Rgb color) {
        return "#" + HexFormat.of().toHexDigits(color.packed(), 6);
    }
}
