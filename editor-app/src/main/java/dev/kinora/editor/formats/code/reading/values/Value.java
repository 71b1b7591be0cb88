package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.internal.spec.ActionSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The value of an expression, as far as the code tells. */
public sealed interface Value
        permits Value.Num,
                Value.Text,
                Value.Flag,
                Value.Nil,
                Value.Parts,
                Value.Closure,
                Value.Curve,
                Value.Builder,
                UnknownValue,
                TableValue,
                ActionObject,
                NodeObject {
    /** {@code whole} is true of C++'s integers, whose division drops the remainder. */
    record Num(double value, boolean whole) implements Value {
        public static Num of(double value) {
            return new Num(value, false);
        }
    }

    record Text(String value) implements Value {
        /** The text as a document spells a picture's path, if it can be one. */
        public Optional<String> asImage() {
            return value.isEmpty() || value.chars().anyMatch(Character::isISOControl)
                    ? Optional.empty()
                    : Optional.of(value.replace('\\', '/'));
        }
    }

    record Flag(boolean value) implements Value {}

    enum Nil implements Value {
        NIL
    }

    /**
     * A point, size, colour or rectangle. Each part is a {@link Num} or an {@link UnknownValue}. As in Lua and
     * JavaScript, all who hold one see a change to it, so whoever needs it to stay keeps a {@link #copy()}.
     */
    record Parts(List<Value> values) implements Value {
        public Parts {
            values = new ArrayList<>(values);
        }

        public static Parts of(double... numbers) {
            return new Parts(Arrays.stream(numbers).<Value>mapToObj(Num::of).toList());
        }

        /** The values as parts, with unknown ones for those that are no numbers. */
        public static Parts of(List<Value> values) {
            return new Parts(values.stream().map(GeometryValues::scalar).toList());
        }

        public Parts copy() {
            return new Parts(values);
        }

        void become(Parts other) {
            List<Value> changed = List.copyOf(other.values);
            values.clear();
            values.addAll(changed);
        }

        /** Which part a member's name means, or -1. A rectangle's width is its third. */
        public int indexOf(String member) {
            int part = GeometryValues.indexOf(member);
            return part >= 0 && values.size() == 4 && member.length() > 1 ? part + 2 : part;
        }

        /** A part that is not there is zero. */
        public Value get(int index) {
            return index < values.size() ? values.get(index) : Num.of(0);
        }
    }

    /** A function of the code, with the variables that it sees. */
    record Closure(SyntaxNode function, VariableScope scope) implements Value {}

    /** What JavaScript passes to {@code easing()}: an {@code Ease} that holds nothing yet. */
    record Curve(ActionSpec ease) implements Value {}

    /** An object of a vocabulary that gathers actions, such as a tween. */
    non-sealed interface Builder extends Value {}

    /** Whether this is one number, or may be. */
    default boolean isScalar() {
        return this instanceof Num || this instanceof UnknownValue;
    }

    default boolean mayBeNode() {
        return this instanceof NodeObject || this instanceof UnknownValue;
    }

    /** Whether this is the object whose method is being read. */
    default boolean isSelf() {
        return false;
    }

    static Value at(List<Value> values, int index) {
        return index >= 0 && index < values.size() ? values.get(index) : Nil.NIL;
    }
}
