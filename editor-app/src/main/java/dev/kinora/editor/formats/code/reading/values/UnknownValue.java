package dev.kinora.editor.formats.code.reading.values;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value that only the game knows. As a number, its best guess is {@code offset + factor * usual}, where {@code usual}
 * is what suits the field that it ends up in.
 *
 * @param name what the code calls it, or empty; {@code home.x} for a part of a point
 * @param source the code that gives it
 * @param isPath whether that code is just a name, or names joined by dots
 * @param linear how it derives from a source, if that is known
 * @param draw the number of the last random call that it depends on, or 0
 */
public record UnknownValue(
        String name,
        String source,
        boolean isPath,
        double offset,
        double factor,
        @Nullable LinearValue linear,
        int draw)
        implements Value {
    public static final String SELF = "this";

    private static final int LONGEST_SOURCE = 400;
    private static final List<String> PARTS = List.of("x", "y", "z", "w");

    public UnknownValue {
        name = name.length() > LONGEST_SOURCE ? "" : name;
        source = source.substring(Math.max(0, source.length() - LONGEST_SOURCE));
    }

    public UnknownValue(String name, String source, boolean isPath, double offset, double factor) {
        this(name, source, isPath, offset, factor, null, 0);
    }

    UnknownValue being(LinearValue known) {
        return new UnknownValue(name, source, isPath, offset, factor, known, draw);
    }

    public UnknownValue drawnBy(int randomCall) {
        return new UnknownValue(name, source, isPath, offset, factor, linear, randomCall);
    }

    /** The number of the last random call that a number or point depends on, or 0. */
    public static int drawOf(Value value) {
        if (value instanceof Parts parts) {
            return drawOf(parts.values());
        }
        return value instanceof UnknownValue unknown ? unknown.draw : 0;
    }

    public static int drawOf(List<Value> values) {
        return values.stream().mapToInt(UnknownValue::drawOf).max().orElse(0);
    }

    public static UnknownValue named(String path) {
        int dot = path.lastIndexOf('.');
        int start = isPart(path.substring(dot + 1)) ? path.lastIndexOf('.', dot - 1) : dot;
        return new UnknownValue(path.substring(start + 1), path, true, 0, 1);
    }

    private static boolean isPart(String member) {
        return PARTS.contains(member) || member.equals("width") || member.equals("height");
    }

    public static UnknownValue of(String source) {
        return new UnknownValue("", source, false, 0, 1);
    }

    public UnknownValue guessing(double guess) {
        return new UnknownValue(name, source, isPath, guess, 0, null, draw);
    }

    public UnknownValue called(String other) {
        return new UnknownValue(other, source, isPath, offset, factor, linear, draw);
    }

    public UnknownValue member(String member) {
        return new UnknownValue(
                isPart(member) && !name.isEmpty() ? name + "." + member : member,
                source + "." + member,
                isPath,
                0,
                draw == 0 || factor == 0 ? 1 : factor,
                null,
                draw);
    }

    /** The point of which this is the {@code .x} or {@code .y}. */
    public UnknownValue owner() {
        return new UnknownValue(
                name.substring(0, name.length() - 2),
                source.substring(0, source.length() - 2),
                isPath,
                0,
                factor,
                null,
                draw);
    }

    @Override
    public boolean isSelf() {
        return source.equals(SELF);
    }

    /** Turns a variable's value into a guess, for where the game may have changed it. */
    public static Value uncertain(Value value, String name) {
        if (value instanceof Num number) {
            return named(name).guessing(number.value());
        }
        if (value instanceof Parts parts) {
            return mapParts(parts, name, UnknownValue::uncertain);
        }
        if (value instanceof UnknownValue derived && derived.linear != null) {
            // The formula may not be the one that the game ends up with.
            return new UnknownValue(named(name).name, name, true, derived.offset, derived.factor, null, derived.draw);
        }
        return value instanceof Flag || value instanceof Nil ? named(name) : value;
    }

    /** A value as a variable holds it: what had no name of its own takes the variable's. */
    public static Value heldBy(Value value, String variable) {
        if (value instanceof Parts parts) {
            parts.become(mapParts(
                    parts,
                    variable,
                    (part, name) ->
                            part instanceof UnknownValue unknown && !unknown.isPath ? unknown.called(name) : part));
            return parts;
        }
        return value instanceof UnknownValue unknown && !unknown.isPath ? unknown.called(variable) : value;
    }

    private static Parts mapParts(Parts parts, String name, BiFunction<Value, String, Value> change) {
        return new Parts(IntStream.range(0, parts.values().size())
                .mapToObj(index -> change.apply(parts.get(index), name + "." + PARTS.get(index)))
                .toList());
    }
}
