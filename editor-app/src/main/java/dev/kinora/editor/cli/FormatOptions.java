package dev.kinora.editor.cli;

import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.OptionValues;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives a command a flag for each option of some formats, and reads those of the format that was chosen. */
final class FormatOptions {
    private final Map<String, OptionSpec> flags = new LinkedHashMap<>();

    /** Formats that have an option of the same name share its flag. */
    void addTo(CommandSpec command, List<Format> formats) {
        for (Format format : formats) {
            format.options().forEach(option -> flags.computeIfAbsent(option.name(), name -> flagFor(option, formats)));
        }
        flags.values().forEach(command::addOption);
    }

    Values valuesFor(Format format) throws WrongCallException {
        Values values = Values.NONE;
        for (Map.Entry<String, OptionSpec> flag : flags.entrySet()) {
            Object given = flag.getValue().getValue();
            if (given != null) {
                Field<?> option = OptionValues.optionOf(format, flag.getKey())
                        .orElseThrow(() -> new WrongCallException(
                                "--" + flag.getKey() + " is not an option of the " + format.id() + " format"));
                String text = given.toString().strip();
                values = OptionValues.with(values, option, text)
                        .orElseThrow(() -> new WrongCallException("--" + option.name() + " takes "
                                + OptionValues.expected(option) + ", and '" + text + "' is not"));
            }
        }
        return values;
    }

    boolean isGiven(Field<?> option) {
        OptionSpec flag = flags.get(option.name());
        return flag != null && flag.getValue() != null;
    }

    private static OptionSpec flagFor(Field<?> option, List<Format> formats) {
        OptionSpec.Builder flag = OptionSpec.builder("--" + option.name()).description(helpFor(option, formats));
        if (option.kind() == FieldKind.BOOLEAN) {
            return flag.type(Boolean.class).arity("0").build();
        }
        String label = option.kind() == FieldKind.TEXT ? "TEXT" : "N";
        flag.paramLabel(option.kind() == FieldKind.CHOICE ? "NAME" : label);
        return flag.type(String.class).build();
    }

    private static String helpFor(Field<?> option, List<Format> formats) {
        List<String> users = formats.stream()
                .filter(format -> OptionValues.optionOf(format, option.name()).isPresent())
                .map(Format::id)
                .toList();
        String help = Exports.TEXT.in(Locale.ROOT).get("option." + option.name() + ".help");
        return help.replace("%", "%%")
                + (option.choices().isEmpty() ? "" : " One of: " + String.join(", ", option.choices()) + ".")
                + (users.size() == formats.size() ? "" : " For: " + String.join(", ", users) + ".");
    }
}
