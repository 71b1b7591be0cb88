package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the values that stand in for unknown ones in one function, so that each gives visible motion. */
final class StandIns {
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

    /** A factor beyond this, or below its inverse, shows that its source is in other units than the field. */
    private static final float SAME_UNITS = 5;

    private final boolean exact;
    private int places;

    /** {@code exact}: whether guesses are the declared values of an export, to be kept even if they do nothing. */
    StandIns(boolean exact) {
        this.exact = exact;
    }

    /** Whether a field can hold what a derivation gives, and the engine can play it. */
    boolean fits(Field<?> field, Derivation derivation) {
        return derivation
                .resultFor(field, Vec2.ZERO)
                .filter(result -> fits(field, result))
                .isPresent();
    }

    boolean fits(Field<?> field, ParameterValue value) {
        return Float.isFinite(value.x())
                && Float.isFinite(value.y())
                && field.fromParameter(value).isPresent()
                && (field.kind() != FieldKind.SECONDS || exact || value.x() >= 0)
                && (!field.equals(Fields.DELAY) || value.x() > 0);
    }

    /** For a value that a field takes as it is. */
    ParameterValue of(ActionSpec spec, Field<?> field, Value value) {
        Vec2 typical = typical(spec, field);
        boolean keepsZero = exact || UnknownValue.drawOf(value) != 0;
        if (!(value instanceof Parts pair)) {
            float guess = guess(
                    value, typical.x(), field.kind() == FieldKind.SECONDS ? LONGEST_GUESS : GeometryValues.SCREEN.x());
            ParameterValue number =
                    ParameterValue.of(field.kind() == FieldKind.INTEGER ? (float) Math.round(guess) : guess);
            return fits(field, number) && (keepsZero || number.x() != 0) ? number : ParameterValue.of(typical.x());
        }
        Vec2 guess = new Vec2(
                guessPart(pair.get(0), typical.x(), GeometryValues.SCREEN.x()),
                guessPart(pair.get(1), typical.y(), GeometryValues.SCREEN.y()));
        return ParameterValue.of(
                keepsZero || !guess.equals(Vec2.ZERO)
                        ? guess
                        : new Vec2(
                                pair.get(0) instanceof UnknownValue ? typical.x() : 0,
                                pair.get(1) instanceof UnknownValue ? typical.y() : 0));
    }

    /** For the source of a formula, if there is one whose result fits the field. */
    Optional<ParameterValue> ofSource(
            ActionSpec spec, Field<?> field, Value source, Derivation formula, boolean keepsZero) {
        Vec2 typical = typical(spec, field);
        Vec2 times = formula.times().asPair();
        Vec2 plus = formula.plus().asPair();
        List<Value> parts = source instanceof Parts pair ? pair.values() : List.of(source, source);
        Vec2 guessed = new Vec2(
                guessSource(parts.get(0), typical.x(), times.x()), guessSource(parts.get(1), typical.y(), times.y()));
        Vec2 solved = new Vec2(solved(typical.x(), times.x(), plus.x()), solved(typical.y(), times.y(), plus.y()));
        // What shrinks a node step by step, as in 1 - 0.1 * row, is a count.
        boolean shrinks = field.equals(Fields.SCALE)
                && times.x() < 0
                && plus.x() > 0
                && Arithmetic.asGuess(parts.get(0)).factor() != 0;
        return Stream.of(shrinks ? new Vec2(1, 1) : guessed, solved)
                .limit(keepsZero ? 1 : 2)
                .map(pair -> source instanceof Parts
                        ? ParameterValue.of(pair)
                        : ParameterValue.of(times.x() == 0 ? pair.y() : pair.x()))
                .filter(input -> Float.isFinite(input.x()) && Float.isFinite(input.y()))
                .filter(input -> fits(field, formula.withInput(input)))
                .filter(input -> keepsZero
                        || !formula.withInput(input)
                                .result(Vec2.ZERO)
                                .orElseThrow()
                                .asPair()
                                .equals(Vec2.ZERO))
                .findFirst();
    }

    private float guessSource(Value source, float typical, float times) {
        float size = Math.abs(times);
        float usual = size == 0 || (size <= SAME_UNITS && size >= 1 / SAME_UNITS) ? typical : typical / size;
        return guess(source, usual, Math.max(GeometryValues.SCREEN.x(), 2 * usual));
    }

    private static float solved(float goal, float times, float plus) {
        return times == 0 ? goal : Arithmetic.rounded((goal - plus) / times);
    }

    private Vec2 typical(ActionSpec spec, Field<?> field) {
        if (field.kind().isPair()
                && spec.writes(Property.POSITION)
                && !spec.type().isRelative()) {
            return PLACES.get(places++ % PLACES.size());
        }
        float typical = (float) Math.min(field.max(), TYPICAL.getOrDefault(field, TYPICAL_DISTANCE));
        return new Vec2(typical, typical);
    }

    /** What is added to a place in the midst of the screen is a distance, and not another place. */
    private float guessPart(Value value, float typical, float side) {
        double known = Arithmetic.asGuess(value).offset();
        return known >= side / 4 && known <= side
                ? guess(value, Math.min(typical, TYPICAL_DISTANCE), 2 * side)
                : guess(value, typical, side);
    }

    /** Guesses a number. An implausibly large guess is replaced by the typical value. */
    private float guess(Value value, float typical, float most) {
        UnknownValue unknown = Arithmetic.asGuess(value);
        float guess = (float) (unknown.offset() + unknown.factor() * typical);
        if (value instanceof Num || (exact && Float.isFinite(guess))) {
            return guess;
        }
        boolean credible = Float.isFinite(guess) && Math.abs(guess) <= (unknown.factor() == 0 ? 100 * most : most);
        return credible ? Arithmetic.rounded(guess) : typical;
    }
}
