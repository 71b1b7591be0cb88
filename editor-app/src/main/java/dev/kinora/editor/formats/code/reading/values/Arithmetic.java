package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.Operands;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.values.Value.Flag;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out operators. With an unknown operand the result is unknown too, but keeps a guess. */
public final class Arithmetic {
    public static final int LONGEST_TEXT = 1000;

    /** The least {@code RAND_MAX} that C allows. */
    public static final int RAND_MAX = 32767;

    private static final Pattern DECIMAL = Pattern.compile("((?:\\d++\\.?\\d*+|\\.\\d++)(?:e[+-]?\\d++)?)([ful]*+)");
    private static final Pattern HEXADECIMAL = Pattern.compile("0x(\\p{XDigit}{1,15})[ul]*+");
    private static final Set<String> ON_NUMBERS = Set.of("+", "-", "*", "/");

    private Arithmetic() {}

    public static Value literal(String spelling, SourceLanguage language) {
        String plain = spelling.replace("'", "").replace("_", "").toLowerCase(Locale.ROOT);
        boolean cpp = language == SourceLanguage.CPP;
        Matcher hexadecimal = HEXADECIMAL.matcher(plain);
        if (hexadecimal.matches()) {
            return new Num((double) Long.parseLong(hexadecimal.group(1), 16), cpp);
        }
        Matcher decimal = DECIMAL.matcher(plain);
        if (!decimal.matches()) {
            return UnknownValue.of(spelling);
        }
        String digits = decimal.group(1);
        if (language != SourceLanguage.LUA && digits.startsWith("0") && digits.matches("0[0-7]{1,10}")) {
            return new Num((double) Long.parseLong(digits, 8), cpp);
        }
        boolean single = decimal.group(2).contains("f");
        boolean whole = cpp && !single && !digits.contains(".") && !digits.contains("e");
        return number(single ? Float.parseFloat(digits) : Double.parseDouble(digits), whole, () -> spelling);
    }

    /** What a float cannot hold is unknown. */
    public static Value number(double value, boolean whole, Supplier<String> source) {
        return Float.isFinite((float) value) ? new Num(value, whole) : UnknownValue.of(source.get());
    }

    public static Value cast(String type, Value value) {
        if (value instanceof Num number && Operands.WHOLE_TYPES.contains(type)) {
            return new Num((double) (long) number.value(), true);
        }
        return value instanceof Num number && Operands.REAL_TYPES.contains(type) ? Num.of(number.value()) : value;
    }

    /** The result of dividing integers. No formula drops the remainder, so an unknown one derives from nothing. */
    public static Value quotient(Value exact, String source) {
        if (!(exact instanceof UnknownValue unknown)) {
            return exact;
        }
        UnknownValue quotient = UnknownValue.of(source)
                .called(CodeNames.identifier(source.replace("/", " over ")))
                .drawnBy(unknown.draw());
        return unknown.factor() == 0 && Math.abs(unknown.offset()) >= 1
                ? quotient.guessing((double) (long) unknown.offset())
                : quotient;
    }

    /** Whether a condition holds, if the code tells. */
    public static Optional<Boolean> truth(Value value, SourceLanguage language) {
        if (value instanceof Num number) {
            return Optional.of(language == SourceLanguage.LUA || number.value() != 0);
        }
        if (value instanceof Flag flag) {
            return Optional.of(flag.value());
        }
        return value instanceof Value.Nil ? Optional.of(false) : Optional.empty();
    }

    public static Value apply(String operator, Value left, Value right, Supplier<String> source) {
        if (left instanceof Num a && right instanceof Num b && !operator.equals("..")) {
            return onNumbers(operator, a, b, source);
        }
        if (operator.equals("..") || (operator.equals("+") && (left instanceof Text || right instanceof Text))) {
            return spelled(left)
                    .flatMap(first -> spelled(right).map(first::concat))
                    .filter(text -> text.length() <= LONGEST_TEXT)
                    .<Value>map(Text::new)
                    .orElseGet(() -> UnknownValue.of(source.get()));
        }
        if (ON_NUMBERS.contains(operator) && (left instanceof Parts || right instanceof Parts)) {
            boolean scales = operator.equals("*") || operator.equals("/");
            int count = Stream.of(left, right)
                    .mapToInt(
                            side -> side instanceof Parts parts ? parts.values().size() : 0)
                    .reduce(2, Math::max);
            return new Parts(IntStream.range(0, count)
                    .mapToObj(axis -> apply(operator, along(left, axis, scales), along(right, axis, scales), source))
                    .toList());
        }
        UnknownValue guess =
                guess(operator, left, right, source.get()).drawnBy(UnknownValue.drawOf(List.of(left, right)));
        boolean shifts = operator.equals("+") || operator.equals("-");
        return LinearValue.of(shifts ? offsetFrom(right, left) : left)
                .flatMap(a ->
                        LinearValue.of(shifts ? offsetFrom(left, right) : right).flatMap(b -> a.apply(operator, b)))
                .map(linear ->
                        linear.itself().filter(unused -> guess.draw() == 0).orElseGet(() -> guess.being(linear)))
                .orElse(guess);
    }

    /** A random offset from a place of the game's stays as it was drawn, so that a shake keeps to that place. */
    private static Value offsetFrom(Value place, Value offset) {
        boolean isPlace = place instanceof UnknownValue unknown
                && (unknown.linear() == null
                        ? unknown.draw() == 0
                        : unknown.linear().isOfNodeOrParameter());
        return isPlace && offset instanceof UnknownValue drawn && drawn.draw() != 0 && drawn.factor() == 0
                ? Num.of(rounded((float) drawn.offset()))
                : offset;
    }

    private static Value along(Value value, int axis, boolean mayBeNumber) {
        return mayBeNumber && !(value instanceof Parts)
                ? GeometryValues.scalar(value)
                : GeometryValues.of(value, axis > 1 && !(value instanceof UnknownValue) ? axis + 1 : 2)
                        .get(axis);
    }

    public static Optional<String> spelled(Value value) {
        if (value instanceof Num number && number.value() == (long) number.value()) {
            return Optional.of(String.valueOf((long) number.value()));
        }
        return value instanceof Text text ? Optional.of(text.value()) : Optional.empty();
    }

    private static Value onNumbers(String operator, Num left, Num right, Supplier<String> source) {
        double a = left.value();
        double b = right.value();
        boolean whole = left.whole() && right.whole();
        return switch (operator) {
            case "+" -> number(a + b, whole, source);
            case "-" -> number(a - b, whole, source);
            case "*" -> number(a * b, whole, source);
            case "/" -> number(whole ? (a - a % b) / b : a / b, whole, source);
            // The languages agree only on these.
            case "%" -> number(a >= 0 && b > 0 ? a % b : Double.NaN, whole, source);
            case "^" -> number(whole ? Double.NaN : Math.pow(a, b), false, source);
            case "<" -> new Flag(a < b);
            case ">" -> new Flag(a > b);
            case "<=" -> new Flag(a <= b);
            case ">=" -> new Flag(a >= b);
            case "==", "===" -> new Flag(a == b);
            case "!=", "~=", "!==" -> new Flag(a != b);
            default -> UnknownValue.of(source.get());
        };
    }

    private static UnknownValue guess(String operator, Value left, Value right, String source) {
        UnknownValue a = asGuess(left);
        UnknownValue b = asGuess(right);
        // Of two unknown factors, the second is taken to be about 1.
        boolean secondScales = b.factor() == 0 || a.factor() != 0 || operator.equals("/");
        UnknownValue scaled = secondScales ? a : b;
        double scale = secondScales ? b.offset() + b.factor() : a.offset();
        return switch (operator) {
            case "+" -> new UnknownValue("", source, false, a.offset() + b.offset(), a.factor() + b.factor());
            case "-" -> new UnknownValue("", source, false, a.offset() - b.offset(), a.factor() - b.factor());
            case "*" -> new UnknownValue("", source, false, scaled.offset() * scale, scaled.factor() * scale);
            case "/" ->
                b.factor() == 0
                        ? new UnknownValue("", source, false, a.offset() / scale, a.factor() / scale)
                        : UnknownValue.of(source);
            default -> a.factor() == 0 && b.factor() == 0 ? guessOf(operator, a, b, source) : UnknownValue.of(source);
        };
    }

    /** A comparison is guessed to be 1 if it holds, and else 0. */
    private static UnknownValue guessOf(String operator, UnknownValue a, UnknownValue b, String source) {
        if (operator.equals("%") && a.draw() != 0 && a.source().endsWith("()") && b.offset() >= 1) {
            // As in rand() % 10. The remainders of well spread numbers may repeat, but their shares do not.
            return UnknownValue.of(source).guessing(Math.floor(a.offset() / (RAND_MAX + 1) * b.offset()));
        }
        Value result = onNumbers(operator, Num.of(a.offset()), Num.of(b.offset()), () -> source);
        if (result instanceof Flag flag) {
            return UnknownValue.of(source).guessing(flag.value() ? 1 : 0);
        }
        return result instanceof Num number
                ? UnknownValue.of(source).guessing(number.value())
                : UnknownValue.of(source);
    }

    /** A function of some numbers. It is a guess if any of them is, and has none if one of them has none. */
    public static Value function(List<Value> inputs, ToDoubleFunction<double[]> function, Supplier<String> source) {
        List<UnknownValue> guesses = inputs.stream().map(Arithmetic::asGuess).toList();
        double result = guesses.stream().allMatch(guess -> guess.factor() == 0)
                ? function.applyAsDouble(
                        guesses.stream().mapToDouble(UnknownValue::offset).toArray())
                : Double.NaN;
        if (inputs.stream().allMatch(Num.class::isInstance)) {
            return number(result, false, source);
        }
        UnknownValue unknown = UnknownValue.of(source.get()).drawnBy(UnknownValue.drawOf(inputs));
        return Double.isFinite(result) ? unknown.guessing(result) : unknown;
    }

    public static UnknownValue asGuess(Value value) {
        if (value instanceof Num number) {
            return UnknownValue.of("").guessing(number.value());
        }
        return value instanceof UnknownValue unknown ? unknown : UnknownValue.of("");
    }

    public static float rounded(float number) {
        return (float) (Math.rint(number * 1000d) / 1000);
    }
}
