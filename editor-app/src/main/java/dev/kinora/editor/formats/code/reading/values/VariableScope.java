package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The variables of one block. */
public final class VariableScope {
    public static final class Variable {
        public final String name;
        public final VariableScope scope;

        /** Its C++ type, or {@link #IMPLIED} if the code assigns to it without declaring it here. */
        final String type;

        public Value value;

        public boolean isReference;

        /** What it stands for, if it is a reference of C++. */
        public @Nullable Referent referent;

        /** The list that it runs over, if it is the variable of a loop. */
        public @Nullable TableValue itemOf;

        /** The point whose parts it holds, if it is no variable of the code but the record of changes to that point. */
        @Nullable
        Parts point;

        Variable(String name, VariableScope scope, String type, Value value) {
            this.name = name;
            this.scope = scope;
            this.type = type;
            this.value = value;
        }

        void put(Value changed) {
            value = changed;
            if (point != null && changed instanceof Parts parts) {
                point.become(parts);
            }
        }
    }

    /** The variable, member or element that a reference reads and writes. */
    public record Referent(Supplier<Value> get, Consumer<Value> put) {}

    static final String IMPLIED = "?";

    /** The outermost block of the function that this one is in. */
    public final VariableScope function;

    private final @Nullable VariableScope outer;
    private final Map<String, Variable> variables = new HashMap<>();

    /** The scope of a file has neither. */
    VariableScope(@Nullable VariableScope outer, @Nullable VariableScope function) {
        this.outer = outer;
        this.function = function == null ? this : function;
    }

    public VariableScope newBlock() {
        return new VariableScope(this, function);
    }

    public VariableScope newFunction() {
        return new VariableScope(this, null);
    }

    public Variable declare(String name, String type, Value value) {
        Variable variable = new Variable(name, this, type, value);
        variables.put(name, variable);
        return variable;
    }

    public @Nullable Variable find(String name) {
        for (VariableScope scope = this; scope != null; scope = scope.outer) {
            Variable variable = scope.variables.get(name);
            if (variable != null) {
                return variable;
            }
        }
        return null;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean sharesFunction(VariableScope other) {
        return function == other.function;
    }
}
