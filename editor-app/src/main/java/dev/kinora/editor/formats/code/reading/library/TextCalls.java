package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The functions that make texts, as far as the names of frames and the texts of labels need them. */
public record TextCalls(ReaderState state) {
    private static final Pattern CONVERSION = Pattern.compile("%(?:[0.](\\d))?[dis]");

    public Optional<Value> call(EvaluatedCall call) {
        Value first = call.argument(0);
        return Optional.ofNullable(
                switch (call.name()) {
                    case "c_str", "getCString", "toString" -> call.owner() instanceof Text ? call.owner() : null;
                    case "to_string", "tostring" ->
                        Arithmetic.spelled(first)
                                // C++ writes six decimals after any number that is not whole.
                                .filter(text -> !(first instanceof Num number)
                                        || number.whole()
                                        || state.language() != SourceLanguage.CPP)
                                .<Value>map(Text::new)
                                .orElse(first);
                    case "format", "createWithFormat", "formatStr" -> format(call.arguments(), call);
                    case "sprintf", "sprintf_s", "snprintf" -> print(call);
                    default -> null;
                });
    }

    private Value print(EvaluatedCall call) {
        int pattern = call.argument(1) instanceof Text ? 1 : 2;
        if (call.arguments().size() > pattern && call.syntax().part(1).is(SyntaxNode.Kind.NAME)) {
            Value text =
                    format(call.arguments().subList(pattern, call.arguments().size()), call);
            state.variables.write(
                    call.syntax().part(1).text(), text, call.syntax().from());
        }
        return state.unknown(call.syntax());
    }

    private Value format(List<Value> arguments, EvaluatedCall call) {
        if (!(Value.at(arguments, 0) instanceof Text pattern)) {
            return state.unknown(call.syntax());
        }
        Matcher conversion = CONVERSION.matcher(pattern.value());
        StringBuilder text = new StringBuilder();
        for (int index = 1; conversion.find(); index++) {
            Optional<String> spelled = Arithmetic.spelled(Value.at(arguments, index));
            if (spelled.isEmpty() || text.length() > Arithmetic.LONGEST_TEXT) {
                return state.unknown(call.syntax());
            }
            int width = conversion.group(1) == null ? 0 : Integer.parseInt(conversion.group(1));
            String padded = "0".repeat(Math.max(0, width - spelled.get().length())) + spelled.get();
            conversion.appendReplacement(text, Matcher.quoteReplacement(padded));
        }
        conversion.appendTail(text);
        return text.length() > Arithmetic.LONGEST_TEXT ? state.unknown(call.syntax()) : new Text(text.toString());
    }
}
