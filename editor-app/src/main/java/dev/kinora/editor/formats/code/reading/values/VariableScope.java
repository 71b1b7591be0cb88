package dev.kinora.editor.formats.code.reading.values;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one block. */
public final class VariableScope {
    public static final class Variable {
        public final String name;
        public final VariableScope scope;

        /** Its C++ type, or {@link #IMPLIED} if the code assigns to it without declaring it here. */
        final String type;

        public Value value;

        Variable(String name, VariableScope scope, String type, Value value) {
            this.name = name;
            this.scope = scope;
            this.type = type;
            this.value = value;
        }
    }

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
