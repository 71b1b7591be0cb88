package dev.kinora.editor.formats;

import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Values;
import java.util.Optional;

/** Reads the values of formats' options from text, as the command line, the settings and documents hold them. */
public final class OptionValues {
    private OptionValues() {}

    public static Optional<Field<?>> optionOf(Format format, String name) {
        return format.options().stream()
                .filter(option -> option.name().equals(name))
                .findFirst();
    }

    /** The values with one more, or nothing if the text is not what is {@linkplain #expected expected}. */
    public static <T> Optional<Values> with(Values values, Field<T> option, String text) {
        Optional<?> value = switch (option.kind()) {
            case BOOLEAN ->
                Optional.of(text).filter(word -> word.matches("true|false")).map(Boolean::valueOf);
            case CHOICE -> Optional.of(text).filter(option.choices()::contains);
            case INTEGER -> number(option, text, "-?[0-9]{1,9}").map(Double::intValue);
            case NUMBER, SECONDS ->
                number(option, text, "-?([0-9]{1,9}\\.?[0-9]*|\\.[0-9]+)").map(Double::floatValue);
            default -> Optional.of(text);
        };
        return value.map(read -> values.with(option, option.cast(read)));
    }

    /** A value in the form that {@link #with} reads. */
    public static String text(Object value) {
        return value instanceof Float number ? Numbers.shortest(number) : value.toString();
    }

    /** What an option takes, for the command line to say. */
    public static String expected(Field<?> option) {
        if (option.kind() == FieldKind.CHOICE) {
            return "one of " + String.join(", ", option.choices());
        }
        return (option.kind() == FieldKind.INTEGER ? "a whole number" : "a number")
                + (Double.isFinite(option.min()) ? " from " + Numbers.shortest((float) option.min()) : "")
                + (Double.isFinite(option.max()) ? " up to " + Numbers.shortest((float) option.max()) : "");
    }

    private static Optional<Double> number(Field<?> option, String text, String form) {
        return Optional.of(text)
                .filter(digits -> digits.matches(form))
                .map(Double::valueOf)
                .filter(number -> number >= option.min() && number <= option.max());
    }
}
