package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gives each random call a value of its own: a stand-in from the call's range, which is the same at each import. */
public final class RandomCalls {
    private static final Pattern RANDOM = Pattern.compile("(?i:random)|(?:^|_)(?:rand|RAND)(?![a-z])|Rand(?![a-z])");
    private static final Pattern WHOLE_RANGE = Pattern.compile("(?i).*int.*|arc4random_uniform");
    private static final Pattern REAL = Pattern.compile("^[\\w:]*(?:<\\s*(?:float|double)|_real|Float)");
    private static final Pattern SIGNED = Pattern.compile("(?i).*minus1(?:_|to)1");
    private static final Pattern SHARE = Pattern.compile("(?i).*0(?:_|to)1");

    /** Steps of this share of a range never come back, and keep each value far from the last few. */
    private static final double GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

    private final ReaderState state;
    private int draws;
    private int function = -1;
    private int drawsInFunction;

    public RandomCalls(ReaderState state) {
        this.state = state;
    }

    public Optional<Value> call(EvaluatedCall call) {
        if (!RANDOM.matcher(call.name()).find() || call.name().matches("(?i).*(?:seed|shuffle).*")) {
            return Optional.empty();
        }
        drawsInFunction = function == state.parameters.function() ? drawsInFunction + 1 : 1;
        function = state.parameters.function();
        double share = drawsInFunction * GOLDEN_STEP % 1;
        String source = state.source.excerpt(call.syntax());
        UnknownValue drawn = UnknownValue.of(source).called("random").drawnBy(++draws);
        return Optional.of(standIn(call, share)
                .map(drawn::guessing)
                // Nothing tells the range, so the value is some way above or below the usual one.
                .orElseGet(() -> new UnknownValue(call.name(), source, false, 0, 0.5 + share).drawnBy(draws)));
    }

    private Optional<Double> standIn(EvaluatedCall call, double share) {
        List<UnknownValue> bounds =
                call.arguments().stream().limit(2).map(Arithmetic::asGuess).toList();
        if (bounds.stream().anyMatch(bound -> bound.factor() != 0)) {
            return Optional.empty();
        }
        String name = call.name();
        boolean lua = state.language() == SourceLanguage.LUA;
        boolean whole = lua
                ? name.equals("random")
                : WHOLE_RANGE.matcher(name).matches()
                        || call.arguments().stream().allMatch(bound -> bound instanceof Num number && number.whole());
        whole &= !REAL.matcher(state.source.excerpt(call.syntax())).find();
        if (bounds.isEmpty()) {
            return withoutBounds(name, share);
        }
        double low = bounds.size() == 2 ? bounds.get(0).offset() : lua && whole ? 1 : 0;
        double high = bounds.get(bounds.size() - 1).offset();
        // C++ and Lua include the upper bound. Creator's randomRangeInt and a count of values do not.
        boolean included = lua || (bounds.size() == 2 && state.language() == SourceLanguage.CPP);
        return Optional.of(
                whole ? Math.floor(low + share * (high - low + (included ? 1 : 0))) : low + share * (high - low));
    }

    private Optional<Double> withoutBounds(String name, double share) {
        if (SIGNED.matcher(name).matches()) {
            return Optional.of(2 * share - 1);
        }
        boolean plain = name.equals("random");
        if (SHARE.matcher(name).matches() || (plain && state.language() != SourceLanguage.CPP)) {
            return Optional.of(share);
        }
        return plain || name.equals("rand") || name.equals("arc4random")
                ? Optional.of(Math.floor(share * Arithmetic.RAND_MAX))
                : Optional.empty();
    }
}
