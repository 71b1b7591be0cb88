package dev.kinora.editor.formats.code.reading.exports;

import dev.kinora.editor.formats.code.reading.state.InferredParameters;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.LinearValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.internal.spec.Derivation;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the helpers and variables with which Kinora's own code works out derived values. */
public record ExportedValues(ReaderState state) {
    private static final Pattern REST = Pattern.compile("(?:^r|R)est(Position|Scale|Rotation|Opacity)\\d*$");

    /** The value of a call by which Kinora's own code truncates. */
    public Optional<Value> call(EvaluatedCall call) {
        boolean truncates = call.name().equals("truncated")
                || (call.name().equals("scaled") && (state.animation.exported || state.comments.isExported()));
        return truncates && call.isBare() ? Optional.of(untruncated(call)) : Optional.empty();
    }

    /** The field that takes the value truncates it again. */
    private Value untruncated(EvaluatedCall call) {
        Value value = call.argument(0);
        for (int index = 1; index < call.arguments().size(); index++) {
            value = Arithmetic.apply(
                    index == 1 ? "*" : "+", value, call.argument(index), () -> state.source.excerpt(call.syntax()));
        }
        return value;
    }

    /** What a variable holds that is declared with a value. One that is named for a Rest value is that source. */
    public Value declared(String name, Value value) {
        Matcher rest = REST.matcher(name);
        if (!state.animation.exported || !rest.find()) {
            return value;
        }
        Derivation source = Derivation.from(rest.group(1).toLowerCase(Locale.ROOT));
        return InferredParameters.guessOf(UnknownValue.uncertain(value, name))
                .map(input -> LinearValue.valueOf(source.withInput(input), name))
                .orElse(value);
    }
}
