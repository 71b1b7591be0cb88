package dev.kinora.editor.cli;

import dev.kinora.editor.formats.ExportWords;
import dev.kinora.editor.formats.Format;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives a command a flag for each option of some formats, and reads those of the format that was chosen. */
final class FormatOptions {
    private final Map<String, OptionSpec> flags = new LinkedHashMap<>();

    /** Formats that have an option of the same name share its flag. */
    void addTo(CommandSpec command, List<Format> formats) {
        for (Format format : formats) {
            for (Field<?> option : format.options()) {
                if (!flags.containsKey(option.name())) {
                    OptionSpec flag = flagFor(option, formats);
                    flags.put(option.name(), flag);
                    command.addOption(flag);
                }
            }
        }
    }

    Values valuesFor(Format format) throws WrongCallException {
        Values values = Values.NONE;
        for (Map.Entry<String, OptionSpec> flag : flags.entrySet()) {
            Object given = flag.getValue().getValue();
            if (given != null) {
                Field<?> option = optionOf(format, flag.getKey())
                        .orElseThrow(() -> new WrongCallException(
                                "--" + flag.getKey() + " is not an option of the " + format.id() + " format"));
                values = with(values, option, given.toString().strip());
            }
        }
        return values;
    }

    private static Optional<Field<?>> optionOf(Format format, String name) {
        return format.options().stream()
                .filter(option -> option.name().equals(name))
                .findFirst();
    }

    private static OptionSpec flagFor(Field<?> option, List<Format> formats) {
        String users = formats.stream()
                .filter(format -> optionOf(format, option.name()).isPresent())
                .map(Format::id)
                .collect(Collectors.joining(", "));
        OptionSpec.Builder flag = OptionSpec.builder("--" + option.name())
                .description(ExportWords.help(option, Locale.ROOT).replace("%", "%%") + " For: " + users + ".");
        return switch (option.kind()) {
            case BOOLEAN -> flag.type(Boolean.class).arity("0").build();
            case CHOICE ->
                flag.type(String.class)
                        .paramLabel(String.join("|", option.choices()))
                        .build();
            default ->
                flag.type(String.class)
                        .paramLabel(option.kind() == FieldKind.TEXT ? "TEXT" : "N")
                        .build();
        };
    }

    private static <T> Values with(Values values, Field<T> option, String text) throws WrongCallException {
        Object value = switch (option.kind()) {
            case BOOLEAN -> Boolean.valueOf(text);
            case CHOICE -> choice(option, text);
            case INTEGER -> Integer.valueOf((int) number(option, text, "-?[0-9]{1,9}", "a whole number"));
            case NUMBER, SECONDS ->
                Float.valueOf((float) number(option, text, "-?([0-9]{1,9}\\.?[0-9]*|\\.[0-9]+)", "a number"));
            default -> text;
        };
        return values.with(option, option.cast(value));
    }

    private static String choice(Field<?> option, String text) throws WrongCallException {
        if (!option.choices().contains(text)) {
            throw refusal(option, text, "one of " + String.join(", ", option.choices()));
        }
        return text;
    }

    private static double number(Field<?> option, String text, String form, String kind) throws WrongCallException {
        double number = text.matches(form) ? Double.parseDouble(text) : Double.NaN;
        if (number >= option.min() && number <= option.max()) {
            return number;
        }
        String from = Double.isFinite(option.min()) ? " from " + Numbers.shortest((float) option.min()) : "";
        String to = Double.isFinite(option.max()) ? " up to " + Numbers.shortest((float) option.max()) : "";
        throw refusal(option, text, kind + from + to);
    }

    private static WrongCallException refusal(Field<?> option, String text, String expected) {
        return new WrongCallException("--" + option.name() + " takes " + expected + ", and '" + text + "' is not");
    }
}
