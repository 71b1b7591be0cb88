package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Reads and writes variables and members. A value is certain only in the function that gave it, or if nothing else
 * assigns to its name; anywhere else it is a guess.
 */
public final class Variables {
    private final SourceTokens source;

    /** What any function gave to a name that is not its own, by the place in the code. */
    private final Map<String, TreeMap<Integer, Value>> shared = new HashMap<>();

    /** For each condition or loop that is being read, what the variables held before it. */
    private final Deque<Map<VariableScope.Variable, Value>> before = new ArrayDeque<>();

    public VariableScope scope = new VariableScope(null, null);

    Variables(SourceTokens source) {
        this.source = source;
    }

    /** The value of a name, or of a path such as {@code this.speed}, if the code gives it one. */
    public Optional<Value> read(String path, int place) {
        VariableScope.Variable variable = scope.find(path);
        if (variable != null && variable.scope.sharesFunction(scope)) {
            return Optional.of(variable.value);
        }
        Value own = variable == null ? null : variable.value;
        int ownWrites = variable != null && variable.type.equals(VariableScope.IMPLIED) ? 1 : 0;
        if (own != null && source.writes(path.substring(path.lastIndexOf('.') + 1)) <= ownWrites) {
            return Optional.of(own);
        }
        TreeMap<Integer, Value> given = shared.get(path);
        if (given != null && (own == null || !isKnown(own))) {
            own = Objects.requireNonNullElse(given.floorEntry(place), given.firstEntry())
                    .getValue();
        }
        return Optional.ofNullable(own).map(value -> UnknownValue.uncertain(value, path));
    }

    private static boolean isKnown(Value value) {
        return !(value instanceof UnknownValue || value instanceof Value.Nil);
    }

    public void write(String path, Value value, int place) {
        VariableScope.Variable variable = scope.find(path);
        if (variable == null || !variable.scope.sharesFunction(scope)) {
            variable = scope.function.declare(
                    path, VariableScope.IMPLIED, read(path, place).orElseGet(() -> UnknownValue.named(path)));
        }
        if (variable.type.equals(VariableScope.IMPLIED) && isKnown(value)) {
            shared.computeIfAbsent(path, unused -> new TreeMap<>()).put(place, value);
        }
        set(variable, Arithmetic.cast(variable.type, value));
    }

    public void set(VariableScope.Variable variable, Value value) {
        if (!before.isEmpty()) {
            before.element().putIfAbsent(variable, variable.value);
        }
        variable.value = value;
    }

    /** Reads code that may or may not run, then puts the variables back and returns what it gave them. */
    public Map<VariableScope.Variable, Value> tryOut(Runnable code) {
        before.push(new LinkedHashMap<>());
        code.run();
        Map<VariableScope.Variable, Value> changes = before.pop();
        changes.replaceAll((variable, old) -> {
            Value given = variable.value;
            variable.value = old;
            return given;
        });
        return changes;
    }

    public <T> T within(VariableScope inner, Supplier<T> code) {
        VariableScope outer = scope;
        scope = inner;
        T result = code.get();
        scope = outer;
        return result;
    }
}
