package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.syntax.Operands;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Reads and writes variables and members. A value is certain only in the function that gave it, or if nothing else
 * assigns to its name; anywhere else it is a guess.
 */
public final class Variables {
    private static final Set<String> CHANGES = Set.of("=", "+=", "-=", "*=", "/=", "++", "--");
    private static final Pattern CHANGES_A_POINT =
            Pattern.compile("set|setPoint|setZero|add|subtract|scale|negate|normalize|\\w+Self");

    private final SourceTokens source;

    /** Gives the number of the function that is being read. */
    private final IntSupplier function;

    /** The names of the points of which the code changes a part somewhere. */
    private final Set<String> changedPoints = new HashSet<>();

    /** A change to a point goes through a variable, so that it is undone after a branch as any other is. */
    private final IdentityHashMap<Parts, VariableScope.Variable> points = new IdentityHashMap<>();

    /** What any function gave to a name that is not its own, by the place in the code. */
    private final Map<String, TreeMap<Integer, Value>> shared = new HashMap<>();

    /** For each condition or loop that is being read, what the variables held before it. */
    private final Deque<Map<VariableScope.Variable, Value>> before = new ArrayDeque<>();

    public VariableScope scope = new VariableScope(null, null);

    public Variables(SourceTokens source, IntSupplier function) {
        this.source = source;
        this.function = function;
        for (int at = 1; at < source.tokens.size(); at++) {
            String member = source.token(at + 1).text();
            if (source.token(at).is(".")
                    && (source.token(at + 2).isIn(CHANGES)
                            ? GeometryValues.indexOf(member) >= 0
                            : source.token(at + 2).is("(")
                                    && CHANGES_A_POINT.matcher(member).matches())) {
                changedPoints.add(source.token(at - 1).text());
            }
        }
    }

    /** At least how many times the code changes what goes by a name, if it holds a value like this. */
    private int writes(String path, Value value) {
        String name = path.substring(path.lastIndexOf('.') + 1);
        return source.writes(name) + (value instanceof Parts && changedPoints.contains(name) ? 1 : 0);
    }

    /** The value of a name, or of a path such as {@code this.speed}, if the code gives it one. */
    public Optional<Value> read(String path, int place) {
        VariableScope.Variable variable = scope.find(path);
        if (variable != null && variable.scope.sharesFunction(scope)) {
            return Optional.of(
                    variable.referent == null
                            ? variable.value
                            : variable.referent.get().get());
        }
        Value own = variable == null ? null : variable.value;
        int ownWrites = variable != null && variable.type.equals(VariableScope.IMPLIED) ? 1 : 0;
        if (own != null && writes(path, own) <= ownWrites) {
            return Optional.of(own);
        }
        TreeMap<Integer, Value> given = shared.get(path);
        if (given != null && (own == null || !isKnown(own))) {
            own = Objects.requireNonNullElse(given.floorEntry(place), given.firstEntry())
                    .getValue();
            // The screen, or a node's Rest, that is kept once and for all.
            if (writes(path, own) <= 1 && LinearValue.isSteady(own) && !isLiteral(own)) {
                return Optional.of(own instanceof Parts point ? point.copy() : own);
            }
        }
        return Optional.ofNullable(own).map(value -> UnknownValue.uncertain(value, path));
    }

    private static boolean isLiteral(Value value) {
        return value instanceof Parts parts
                ? parts.values().stream().allMatch(Variables::isLiteral)
                : value instanceof Num;
    }

    private static boolean isKnown(Value value) {
        return !(value instanceof UnknownValue || value instanceof Value.Nil) || LinearValue.isSteady(value);
    }

    public boolean isDeclared(String name) {
        VariableScope.Variable variable = scope.find(name);
        return variable != null && !variable.type.equals(VariableScope.IMPLIED);
    }

    /** Whether a name is declared as one of C++'s integers. */
    public boolean isWhole(String name) {
        VariableScope.Variable variable = scope.find(name);
        return variable != null && Operands.WHOLE_TYPES.contains(variable.type);
    }

    /** Notes that a table has a name from here on, so that other functions may change it. */
    public void hold(TableValue table) {
        table.function = table.function < 0 ? function.getAsInt() : table.function;
    }

    /** Whether only the function that is being read can have changed a table. */
    public boolean isOwn(TableValue table) {
        return table.function < 0 || table.function == function.getAsInt();
    }

    /** A field that a table has. As with a variable, it is a guess where another function may have changed it. */
    public Value read(TableValue table, String field) {
        Value value = table.field(field);
        Integer assignedIn = table.assignedIn.get(field);
        boolean ours = assignedIn == null ? isOwn(table) : assignedIn == function.getAsInt();
        boolean constant = !table.reassigned.contains(field) && writes(field, value) <= (assignedIn == null ? 0 : 1);
        return ours || constant ? value : UnknownValue.uncertain(value, field);
    }

    public void write(TableValue table, String field, Value value) {
        if (table.fields.put(field, value) != null) {
            table.reassigned.add(field);
        }
        table.assignedIn.put(field, function.getAsInt());
    }

    /** Changes a point for all who hold it. */
    public void change(Parts point, Parts changed, String name) {
        VariableScope.Variable record =
                points.computeIfAbsent(point, unused -> scope.newBlock().declare(name, "", point.copy()));
        record.point = point;
        set(record, changed.copy());
    }

    /** Any value as a point, with what the code has assigned to the parts of one that it does not make. */
    public Parts pointOf(Value value, int count, int place) {
        return new Parts(GeometryValues.of(value, count).values().stream()
                .map(part -> value instanceof UnknownValue && part instanceof UnknownValue unknown
                        ? read(unknown.source(), place)
                                .map(GeometryValues::scalar)
                                .orElse(part)
                        : part)
                .toList());
    }

    public void write(String path, Value value, int place) {
        VariableScope.Variable variable = scope.find(path);
        if (variable != null && variable.referent != null && variable.scope.sharesFunction(scope)) {
            variable.referent.put().accept(value);
            return;
        }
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
        variable.put(value);
    }

    /** Reads code that may or may not run, then puts the variables back and returns what it gave them. */
    public Map<VariableScope.Variable, Value> tryOut(Runnable code) {
        before.push(new LinkedHashMap<>());
        code.run();
        Map<VariableScope.Variable, Value> changes = before.pop();
        changes.replaceAll((variable, old) -> {
            Value given = variable.value;
            variable.put(old);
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
