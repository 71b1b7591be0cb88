package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes a parameter of each unknown value, with a default that gives visible motion. Actions hold its key until an
 * animation gives it a name.
 */
public final class InferredParameters {
    /** {@code note} is the code of the note that reports it. */
    public record Entry(String key, String name, ParameterValue value, String source, int line, String note) {}

    private static final Map<Field<?>, Float> TYPICAL = Map.ofEntries(
            Map.entry(Fields.DURATION, 0.5f),
            Map.entry(Fields.DELAY, 0.1f),
            Map.entry(Fields.HEIGHT, 60f),
            Map.entry(Fields.JUMPS, 1f),
            Map.entry(Fields.TENSION, 0.5f),
            Map.entry(Fields.ANGLE, 90f),
            Map.entry(Fields.SCALE, 1.5f),
            Map.entry(Fields.SKEW, 20f),
            Map.entry(Fields.SIZE, 160f),
            Map.entry(Fields.OPACITY, 128f),
            Map.entry(Fields.TIMES, 3f),
            Map.entry(Fields.LOOPS, 1f),
            Map.entry(Fields.FROM, 0f),
            Map.entry(Fields.SPEED, 1f),
            Map.entry(Fields.RATE, 2f),
            Map.entry(Fields.OVERSHOOT, 2f),
            Map.entry(Fields.SWINGS, 2f),
            Map.entry(Fields.DAMPING, 4f),
            Map.entry(Fields.PERIOD, 0.3f));
    private static final float TYPICAL_DISTANCE = 100;
    private static final float LONGEST_GUESS = 60;

    /** Unknown places take these in turn, so that a move from one to the next shows. */
    private static final List<Vec2> PLACES =
            List.of(new Vec2(720, 440), new Vec2(240, 440), new Vec2(240, 200), new Vec2(720, 200));

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    private Map<Value, List<Entry>> byValue = new HashMap<>();
    private final Map<String, Entry> byKey = new HashMap<>();
    private final boolean exact;
    private int places;

    /** {@code exact}: whether guesses are the declared values of an export, to be kept even if they do nothing. */
    InferredParameters(boolean exact) {
        this.exact = exact;
    }

    /** The same name in another function is another value. */
    public void startFunction() {
        byValue = new HashMap<>();
        places = 0;
    }

    public Entry get(String key) {
        return Objects.requireNonNull(byKey.get(key));
    }

    /** {@code value} is an unknown number, or a pair with an unknown part. */
    public ActionSpec bind(ActionSpec spec, Field<?> field, Value value, int line) {
        return bind(spec, field, value, line, "parameter");
    }

    /** {@code note} is the code of the note that reports the parameter. */
    public <T> ActionSpec bind(ActionSpec spec, Field<T> field, Value value, int line, String note) {
        List<Entry> known = byValue.computeIfAbsent(value, unused -> new ArrayList<>());
        Entry entry = known.stream()
                .filter(other -> fits(field, other.value()))
                .findFirst()
                .orElse(null);
        if (entry == null) {
            entry = new Entry(
                    String.valueOf(byKey.size()),
                    nameOf(value, field),
                    defaultValue(spec, field, value),
                    GeometryValues.describe(value),
                    line,
                    note);
            known.add(entry);
            byKey.put(entry.key(), entry);
        }
        return spec.with(field, field.fromParameter(entry.value()).orElseThrow())
                .withParameter(field, entry.key());
    }

    /** The key of an exported function's argument, whose declared value is known. */
    public String keyOf(String identifier, ParameterValue declared, int line) {
        Entry entry = new Entry(String.valueOf(byKey.size()), identifier, declared, identifier, line, "parameter");
        byKey.put(entry.key(), entry);
        return entry.key();
    }

    private boolean fits(Field<?> field, ParameterValue value) {
        return field.fromParameter(value).isPresent()
                && (field.kind() != FieldKind.SECONDS || exact || value.x() >= 0)
                && (!field.equals(Fields.DELAY) || value.x() > 0);
    }

    private ParameterValue defaultValue(ActionSpec spec, Field<?> field, Value value) {
        float typical = TYPICAL.getOrDefault(field, TYPICAL_DISTANCE);
        if (!(value instanceof Parts pair)) {
            float guess = guess(
                    value, typical, field.kind() == FieldKind.SECONDS ? LONGEST_GUESS : GeometryValues.SCREEN.x());
            ParameterValue number =
                    ParameterValue.of(field.kind() == FieldKind.INTEGER ? (float) Math.round(guess) : guess);
            return fits(field, number) && (exact || number.x() != 0) ? number : ParameterValue.of(typical);
        }
        boolean isPlace = spec.writes(Property.POSITION) && !spec.type().isRelative();
        Vec2 both = isPlace ? PLACES.get(places++ % PLACES.size()) : new Vec2(typical, typical);
        Vec2 guess = new Vec2(
                guess(pair.get(0), both.x(), GeometryValues.SCREEN.x()),
                guess(pair.get(1), both.y(), GeometryValues.SCREEN.y()));
        return ParameterValue.of(
                exact || !guess.equals(Vec2.ZERO)
                        ? guess
                        : new Vec2(
                                pair.get(0) instanceof UnknownValue ? both.x() : 0,
                                pair.get(1) instanceof UnknownValue ? both.y() : 0));
    }

    /** Guesses a number. An implausibly large guess is replaced by the typical value. */
    private float guess(Value value, float typical, float most) {
        UnknownValue unknown = Arithmetic.asGuess(value);
        float guess = (float) (unknown.offset() + unknown.factor() * typical);
        if (value instanceof Value.Num || (exact && Float.isFinite(guess))) {
            return guess;
        }
        boolean credible = Math.abs(guess) <= (unknown.factor() == 0 ? 100 * most : most);
        return credible ? (float) (Math.rint(guess * 1000d) / 1000) : typical;
    }

    /** The value that the code gives a function's argument when it is left out, if it gives one. */
    public static Optional<ParameterValue> guessOf(Value value) {
        if (value instanceof Parts pair) {
            return guessOf(pair.get(0))
                    .flatMap(x -> guessOf(pair.get(1)).map(y -> ParameterValue.of(new Vec2(x.x(), y.x()))));
        }
        return value instanceof UnknownValue unknown
                        && unknown.factor() == 0
                        && Float.isFinite((float) unknown.offset())
                ? Optional.of(ParameterValue.of((float) unknown.offset()))
                : Optional.empty();
    }

    private static String nameOf(Value value, Field<?> field) {
        String name = value instanceof UnknownValue unknown ? unknown.name() : "";
        if (value instanceof Parts pair) {
            Set<String> owners = IntStream.range(0, 2)
                    .filter(axis -> pair.get(axis) instanceof UnknownValue)
                    .mapToObj(axis -> ownerOf(Arithmetic.asGuess(pair.get(axis)).name(), axis))
                    .collect(Collectors.toSet());
            name = owners.size() == 1 ? owners.iterator().next() : "";
        }
        String identifier = identifier(name);
        return identifier.isEmpty() ? field.name() : identifier;
    }

    /** {@code home} for {@code home.x}, if that is the part on this axis. */
    private static String ownerOf(String name, int axis) {
        int dot = name.lastIndexOf('.');
        return dot > 0 && GeometryValues.indexOf(name.substring(dot + 1)) == axis ? name.substring(0, dot) : "";
    }

    /** The words of a name or path run together: {@code home.x} gives {@code homeX}. */
    public static String identifier(String name) {
        StringBuilder words = new StringBuilder();
        for (Matcher word = WORD.matcher(CodeNotes.quote(name)); word.find(); ) {
            String text = word.group();
            words.append(words.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1));
        }
        return words.toString();
    }
}
