package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Label;
import dev.kinora.engine.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Label} count from one number to another. On any other node it only takes time.
 *
 * <p>The text of an update is made in these steps, which give the same result in any language and locale:
 *
 * <ol>
 *   <li>{@code from}, {@code to} and {@code t} are 32-bit floats, so whole numbers are exact up to 16,777,216. Each is
 *       widened to a double, and all that follows is in doubles, rounded after each operation, with no fused
 *       multiply-add. {@code t} is not clamped, so a curve that overshoots counts past the ends.
 *   <li>{@code value = from + (to - from) * t}. If that is not a number, it is 0.
 *   <li>{@code units = min(floor(abs(value) * scale + 0.5), 999999999999999)}, where {@code scale} is exactly 10 to the
 *       power of {@code decimals}.
 *   <li>The digits of {@code units} get zeros in front until there are more than {@code decimals}. The last {@code
 *       decimals} follow a full stop, and the others have {@code separator} between threes, counted from the right.
 *   <li>The text is {@code prefix}, then {@code -} if {@code value < 0} and {@code units > 0}, the digits and {@code
 *       suffix}.
 * </ol>
 */
public final class CountText extends ActionInterval {
    /** The most digits after the point. */
    public static final int MAX_DECIMALS = 6;

    private static final double MAX_UNITS = 999_999_999_999_999.0;

    private final float from;
    private final float to;
    private final Style style;

    private long shownUnits;
    private @Nullable String shown;

    /**
     * How a number is written.
     *
     * @param decimals the digits after the point, from 0 to {@link #MAX_DECIMALS}
     * @param separator stands between thousands
     */
    public record Style(String prefix, String suffix, int decimals, String separator) {
        /** A whole number and nothing else. */
        public static final Style PLAIN = new Style("", "", 0, "");

        /** Refuses null, and decimals out of range. */
        public Style {
            Objects.requireNonNull(prefix, "prefix");
            Objects.requireNonNull(suffix, "suffix");
            Objects.requireNonNull(separator, "separator");
            if (decimals < 0 || decimals > MAX_DECIMALS) {
                throw new IllegalArgumentException("decimals run from 0 to " + MAX_DECIMALS + ", not " + decimals);
            }
        }

        /** Returns the text that a count shows for a value. */
        public String format(double value) {
            return write(unitsOf(value));
        }

        /** The value as a whole number of its last digit. */
        private long unitsOf(double value) {
            double scale = 1;
            for (int digit = 0; digit < decimals; digit++) {
                scale *= 10;
            }
            long units = (long) Math.min(Math.floor(Math.abs(value) * scale + 0.5), MAX_UNITS);
            return value < 0 ? -units : units;
        }

        private String write(long units) {
            String digits = Long.toString(Math.abs(units));
            StringBuilder text = new StringBuilder(prefix).append(units < 0 ? "-" : "");
            for (int left = Math.max(digits.length(), decimals + 1); left > 0; left--) {
                text.append(left > digits.length() ? '0' : digits.charAt(digits.length() - left));
                int wholeLeft = left - 1 - decimals;
                if (wholeLeft > 0 && wholeLeft % 3 == 0) {
                    text.append(separator);
                } else if (wholeLeft == 0 && decimals > 0) {
                    text.append('.');
                }
            }
            return text.append(suffix).toString();
        }
    }

    /** Counts in whole numbers from {@code from} to {@code to} over {@code duration} seconds. */
    public CountText(float duration, float from, float to) {
        this(duration, from, to, Style.PLAIN);
    }

    /** Counts from {@code from} to {@code to} over {@code duration} seconds, writing each number in a style. */
    public CountText(float duration, float from, float to, Style style) {
        super(duration);
        this.from = from;
        this.to = to;
        this.style = Objects.requireNonNull(style, "style");
    }

    @Override
    protected void onUpdate(Node target, float t) {
        if (target instanceof Label label) {
            long units = style.unitsOf(from + ((double) to - from) * t);
            if (shown == null || units != shownUnits) {
                shownUnits = units;
                shown = style.write(units);
            }
            if (!shown.equals(label.getText())) {
                label.setText(shown);
            }
        }
    }

    @Override
    public CountText clone() {
        return alike(new CountText(getDuration(), from, to, style));
    }

    @Override
    public CountText reverse() {
        return alike(new CountText(getDuration(), to, from, style));
    }
}
