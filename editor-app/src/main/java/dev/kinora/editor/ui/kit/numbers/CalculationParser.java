package dev.kinora.editor.ui.kit.numbers;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers with a decimal point or comma and a unit, the four operations, and brackets. */
final class CalculationParser {
    private static final Pattern NUMBER = Pattern.compile("\\d+[.,]?\\d*|[.,]\\d+");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final Pattern OPERAND = Pattern.compile("\\s*[\\d(.,]");
    private static final int MAX_DEPTH = 50;

    /** The digits that a result keeps, so that {@code 0.1*3*10} is a whole number. */
    private static final MathContext DIGITS = new MathContext(12);

    /** An amount of a unit, which is empty if none was typed. */
    record Quantity(double amount, String unit) {}

    /** Ends the reading. Its message is the key of a sentence that says why, if there is one. */
    static final class Mistake extends Exception {
        private static final long serialVersionUID = 1;

        Mistake(@Nullable String key) {
            super(key);
        }

        Optional<String> key() {
            return Optional.ofNullable(getMessage());
        }
    }

    private final String text;
    private final Map<String, Double> units;
    private int at;
    private int depth;
    private boolean plain = true;

    /** {@code units} gives how many of each make 1, in order of preference for a sum of two of them. */
    CalculationParser(String typed, Map<String, Double> units) {
        // An input method for Chinese types full-width digits and brackets.
        text = Normalizer.normalize(typed, Normalizer.Form.NFKC).strip();
        this.units = units;
    }

    Quantity read() throws Mistake {
        Quantity result = sum();
        if (at < text.length()) {
            throw new Mistake(takes(")") ? "mistake.brackets" : null);
        } else if (!Float.isFinite((float) result.amount)) {
            throw new Mistake("mistake.large");
        }
        return plain ? result : new Quantity(new BigDecimal(result.amount, DIGITS).doubleValue(), result.unit);
    }

    boolean wasPlain() {
        return plain;
    }

    private Quantity sum() throws Mistake {
        Quantity sum = product();
        for (int sign = sign(); sign != 0; sign = sign()) {
            Quantity term = product();
            List<String> typed = List.of(sum.unit, term.unit);
            String unit =
                    units.keySet().stream().filter(typed::contains).findFirst().orElse("");
            sum = new Quantity(amountIn(unit, sum) + sign * amountIn(unit, term), unit);
            plain = false;
        }
        return sum;
    }

    private double amountIn(String unit, Quantity quantity) {
        return quantity.amount * (units.getOrDefault(unit, 1.0) / units.getOrDefault(quantity.unit, 1.0));
    }

    /** A product has the unit of either factor, so {@code 30f/2} and {@code 30/2f} are both 15 frames. */
    private Quantity product() throws Mistake {
        Quantity product = factor();
        while (true) {
            boolean divides = takes("/÷");
            if (!divides && !takes("*×")) {
                return product;
            }
            Quantity factor = factor();
            if (divides && factor.amount == 0) {
                throw new Mistake("mistake.zero");
            }
            double amount = divides ? product.amount / factor.amount : product.amount * factor.amount;
            product = new Quantity(amount, eitherUnit(product.unit, factor.unit));
            plain = false;
        }
    }

    private static String eitherUnit(String one, String other) throws Mistake {
        if (!one.isEmpty() && !other.isEmpty()) {
            throw new Mistake("mistake.units");
        }
        return one + other;
    }

    private Quantity factor() throws Mistake {
        int sign = sign() < 0 ? -1 : 1;
        Quantity bare = takes("(") ? bracketed() : new Quantity(number(), "");
        return new Quantity(sign * bare.amount, eitherUnit(bare.unit, unit()));
    }

    private Quantity bracketed() throws Mistake {
        if (++depth > MAX_DEPTH) {
            throw new Mistake("mistake.deep");
        }
        Quantity inside = sum();
        if (!takes(")")) {
            throw new Mistake(at == text.length() ? "mistake.brackets" : null);
        }
        depth--;
        return inside;
    }

    private double number() throws Mistake {
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt()) {
            boolean missing = at > 0 && (at == text.length() || takes("+-−*×/÷)"));
            throw new Mistake(missing ? "mistake.missing" : null);
        } else if (THOUSANDS.matcher(number.group()).matches()) {
            throw new Mistake("mistake.comma");
        }
        at = number.end();
        return Double.parseDouble(number.group().replace(',', '.'));
    }

    private String unit() {
        skipSpace();
        for (String unit : units.keySet()) {
            // A factor is shown with the unit ×, which before an operand is the operation.
            if (text.regionMatches(true, at, unit, 0, unit.length())
                    && !OPERAND.matcher(text)
                            .region(at + unit.length(), text.length())
                            .lookingAt()) {
                at += unit.length();
                return unit;
            }
        }
        return "";
    }

    /** Reads a plus as 1 and a minus as -1. It gives 0 if neither comes next. */
    private int sign() {
        return takes("+") ? 1 : takes("-−") ? -1 : 0;
    }

    /** Reads the next character if it is one of these. */
    private boolean takes(String characters) {
        skipSpace();
        boolean found = at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpace() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }
}
