package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** The functions of numbers. */
public final class MathCalls {
    private static final Set<String> OWNERS = Set.of("", "std", "math", "Math", "cc", "misc");
    private static final Pattern C_AFFIXES = Pattern.compile("^f(?=abs|m)|f$|^(?:cc|ax)(?=_)|_");
    private static final Set<String> KEEP_WHOLE = Set.of("abs", "min", "max");

    /** By name and number of arguments. */
    private static final Map<String, ToDoubleFunction<double[]>> FUNCTIONS = Map.ofEntries(
            Map.entry("abs/1", v -> Math.abs(v[0])),
            Map.entry("sqrt/1", v -> Math.sqrt(v[0])),
            Map.entry("floor/1", v -> Math.floor(v[0])),
            Map.entry("ceil/1", v -> Math.ceil(v[0])),
            Map.entry("round/1", v -> Math.floor(v[0] + 0.5)),
            Map.entry("parseint/1", v -> (double) (long) v[0]),
            Map.entry("sin/1", v -> Math.sin(v[0])),
            Map.entry("cos/1", v -> Math.cos(v[0])),
            Map.entry("rad/1", v -> Math.toRadians(v[0])),
            Map.entry("degreestoradians/1", v -> Math.toRadians(v[0])),
            Map.entry("deg/1", v -> Math.toDegrees(v[0])),
            Map.entry("radianstodegrees/1", v -> Math.toDegrees(v[0])),
            Map.entry("atan2/2", v -> Math.atan2(v[0], v[1])),
            Map.entry("min/2", v -> Math.min(v[0], v[1])),
            Map.entry("max/2", v -> Math.max(v[0], v[1])),
            Map.entry("pow/2", v -> Math.pow(v[0], v[1])));

    private MathCalls() {}

    public static Optional<Value> call(EvaluatedCall call, Supplier<String> source) {
        String name = C_AFFIXES.matcher(call.name().toLowerCase(Locale.ROOT)).replaceAll("");
        ToDoubleFunction<double[]> function =
                FUNCTIONS.get(name + "/" + call.arguments().size());
        if (function == null || !OWNERS.contains(call.nameBack(1))) {
            return Optional.empty();
        }
        Value result = Arithmetic.function(call.arguments(), function, source);
        boolean whole = KEEP_WHOLE.contains(call.name().toLowerCase(Locale.ROOT))
                && call.arguments().stream().allMatch(argument -> argument instanceof Num number && number.whole());
        return Optional.of(whole ? Arithmetic.cast("int", result) : result);
    }
}
