package dev.kinora.editor.code.reading;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one block. */
final class Scope {
    static final class Variable {
        final String name;
        final Scope scope;

        /** Its C++ type, or {@link #IMPLIED} if the code assigns to it without declaring it here. */
        final String type;

        Value value;

        Variable(String name, Scope scope, String type, Value value) {
            this.name = name;
            this.scope = scope;
            this.type = type;
            this.value = value;
        }
    }

    static final String IMPLIED = "?";

    /** The outermost block of the function that this one is in. */
    final Scope function;

    private final @Nullable Scope outer;
    private final Map<String, Variable> variables = new HashMap<>();

    private Scope(@Nullable Scope outer, @Nullable Scope function) {
        this.outer = outer;
        this.function = function == null ? this : function;
    }

    static Scope ofFile() {
        return new Scope(null, null);
    }

    Scope newBlock() {
        return new Scope(this, function);
    }

    Scope newFunction() {
        return new Scope(this, null);
    }

    Variable declare(String name, String type, Value value) {
        Variable variable = new Variable(name, this, type, value);
        variables.put(name, variable);
        return variable;
    }

    @Nullable
    Variable find(String name) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            Variable variable = scope.variables.get(name);
            if (variable != null) {
                return variable;
            }
        }
        return null;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean sharesFunction(Scope other) {
        return function == other.function;
    }
}
