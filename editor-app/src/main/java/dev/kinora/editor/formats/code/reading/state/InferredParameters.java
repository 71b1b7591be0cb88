package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.LinearValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes a parameter of each unknown value, with a default that gives visible motion. Actions hold its key until an
 * animation gives it a name.
 */
public final class InferredParameters {
    /** {@code note} is the code of the note that reports it. */
    public record Entry(String key, String name, ParameterValue value, String source, int line, String note) {}

    /** The most parameters that the random calls of one function become. More would bury the ones that matter. */
    private static final int MOST_RANDOM = 8;

    private Map<Value, List<Entry>> byValue = new HashMap<>();
    private final Map<String, Entry> byKey = new HashMap<>();
    private final boolean exact;
    private StandIns standIns;
    private int function;

    /** By key: the sources that are a node's Rest value, and the function of each that is random. */
    private final Map<String, LinearValue.Source> rests = new HashMap<>();

    private final Map<String, Integer> randomIn = new HashMap<>();
    private final Map<Integer, Integer> randomCounts = new HashMap<>();

    /** {@code exact}: whether guesses are the declared values of an export, to be kept even if they do nothing. */
    InferredParameters(boolean exact) {
        this.exact = exact;
        this.standIns = new StandIns(exact);
    }

    /** The same name in another function is another value. */
    public void startFunction() {
        byValue = new HashMap<>();
        standIns = new StandIns(exact);
        function++;
    }

    /** The number of the function that is being read. What it calls is read as a part of it. */
    public int function() {
        return function;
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
        Entry entry = known(value).stream()
                .filter(other -> standIns.fits(field, other.value()))
                .findFirst()
                .orElseGet(() -> add(value, field, standIns.of(spec, field, value), line, note));
        return spec.with(field, field.fromParameter(entry.value()).orElseThrow())
                .withParameter(field, entry.key());
    }

    /** A formula with the parameter that stands for its source, if some value of that gives the field one that fits. */
    public Optional<Derivation> derive(
            ActionSpec spec, Field<?> field, LinearValue.Source source, Derivation formula, int line) {
        Value value = source.value();
        boolean keepsZero = source.derivation() != null || UnknownValue.drawOf(value) != 0;
        Optional<Entry> entry = known(value).isEmpty()
                ? standIns.ofSource(spec, field, value, formula, keepsZero)
                        .map(input -> add(value, field, input, line, "parameter"))
                : known(value).stream()
                        .filter(other -> standIns.fits(field, formula.withInput(other.value())))
                        .findFirst();
        entry.filter(found -> source.derivation() != null).ifPresent(found -> rests.put(found.key(), source));
        return entry.map(found -> formula.withName(found.key()).withInput(found.value()));
    }

    public boolean fits(Field<?> field, Derivation derivation) {
        return standIns.fits(field, derivation);
    }

    private List<Entry> known(Value value) {
        return byValue.computeIfAbsent(value instanceof Parts pair ? pair.copy() : value, unused -> new ArrayList<>());
    }

    private Entry add(Value value, Field<?> field, ParameterValue standIn, int line, String note) {
        Entry entry = new Entry(
                String.valueOf(byKey.size()),
                nameOf(value, field),
                standIn,
                GeometryValues.describe(value),
                line,
                note);
        known(value).add(entry);
        byKey.put(entry.key(), entry);
        if (UnknownValue.drawOf(value) != 0 && note.equals("parameter")) {
            randomIn.put(entry.key(), function);
            randomCounts.merge(function, 1, Integer::sum);
        }
        return entry;
    }

    /**
     * An action, its children aside, without the parameters that it needs no longer, now that all is read and its node is
     * known. A value of that very node derives from its Rest, and a crowd of random values stay as they were drawn.
     */
    public ActionSpec settled(ActionSpec action, String node, CodeNotes notes) {
        ActionSpec spec = action;
        for (Field<?> field : action.fields()) {
            Optional<String> key = action.parameter(field);
            if (key.isEmpty()) {
                continue;
            }
            Optional<Derivation> fromRest = Optional.ofNullable(rests.get(key.get()))
                    .filter(source -> source.node().equals(node))
                    .map(LinearValue.Source::derivation)
                    .flatMap(rest -> fromRest(field, action.derivation(field).orElseThrow(), rest));
            Entry entry = get(key.get());
            if (fromRest.isPresent()) {
                spec = spec.withDerivation(field, fromRest.get());
                notes.add(entry.line(), "rest-value", entry.source());
            } else if (randomCounts.getOrDefault(randomIn.get(key.get()), 0) > MOST_RANDOM) {
                spec = fixed(spec, field);
                notes.add(entry.line(), "many-random", MOST_RANDOM);
            }
        }
        return spec;
    }

    /** The node's Rest is not final yet, so a field with bounds takes only what is sure to stay within them. */
    private static Optional<Derivation> fromRest(Field<?> field, Derivation formula, Derivation rest) {
        Derivation derived =
                rest.withTimes(formula.times()).withPlus(formula.plus()).withAxis(formula.axis());
        boolean unbounded =
                field.kind() != FieldKind.SECONDS && Double.isInfinite(field.min()) && Double.isInfinite(field.max());
        boolean fades = field.equals(Fields.OPACITY)
                && rest.source() == Derivation.Source.OPACITY
                && derived.withInput(ParameterValue.of((float) field.max()))
                        .valueFor(field, Vec2.ZERO)
                        .isPresent();
        return unbounded || fades ? Optional.of(derived) : Optional.empty();
    }

    private static <T> ActionSpec fixed(ActionSpec spec, Field<T> field) {
        return spec.without(field).with(field, spec.get(field));
    }

    /** The key of an exported function's argument, whose declared value is known. */
    public String keyOf(String identifier, ParameterValue declared, int line) {
        Entry entry = new Entry(String.valueOf(byKey.size()), identifier, declared, identifier, line, "parameter");
        byKey.put(entry.key(), entry);
        return entry.key();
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
        String identifier = CodeNames.identifier(name);
        return !identifier.isEmpty() ? identifier : UnknownValue.drawOf(value) == 0 ? field.name() : "random";
    }

    /** {@code home} for {@code home.x}, if that is the part on this axis. */
    private static String ownerOf(String name, int axis) {
        int dot = name.lastIndexOf('.');
        return dot > 0 && GeometryValues.indexOf(name.substring(dot + 1)) == axis ? name.substring(0, dot) : "";
    }
}
