package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.LinearValue;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The values that one node has at some point of a tween. */
public final class TweenPose {
    /** A channel's value at Rest x {@code rest} + {@code plus}. */
    record Level(double rest, Value plus) {
        static Level of(Value value) {
            return new Level(0, value);
        }

        Level add(Level other, double factor) {
            if (factor == 0 || other.plus.equals(Num.of(0))) {
                return new Level(rest + other.rest * factor, plus);
            }
            Value added = times(other.plus, factor);
            Supplier<String> source = () -> GeometryValues.describe(plus) + " + " + GeometryValues.describe(added);
            return new Level(
                    rest + other.rest * factor,
                    plus.equals(Num.of(0)) ? added : Arithmetic.apply("+", plus, added, source));
        }

        boolean isKnown() {
            return plus instanceof Num;
        }
    }

    /** The properties whose Rest value an action can derive from, with no range that it could leave. */
    private static final Set<Property> DERIVED = Set.of(Property.POSITION, Property.SCALE, Property.ROTATION);

    private final Map<TweenChannel, Level> levels = new EnumMap<>(TweenChannel.class);
    private final NodeSpec rest;

    /** What the code has not set is as at Rest. */
    TweenPose(ReaderState state, EngineCalls engine, NodeObject node, EvaluatedCall place) {
        NodeSpec now = state.nodeObjects.current(node);
        Vec2 square = new Vec2(GeometryValues.NODE_SIDE, GeometryValues.NODE_SIDE);
        rest = NodeSpec.of(node.key, NodeKind.RECT)
                .with(NodeFields.POSITION, state.stage.size().times(0.5f))
                .with(NodeFields.SIZE, square)
                .with(NodeFields.PERCENT, 0f);
        for (TweenChannel channel : TweenChannel.values()) {
            Field<?> field = channel.property.field();
            Value got = channel.getter.isEmpty() ? Nil.NIL : engine.invoke(node, channel.getter, place);
            Value guess = Num.of(channel.in(PropertyValue.of((now.has(field) ? now : rest).get(field))));
            boolean usable = got instanceof Num || (got instanceof UnknownValue && DERIVED.contains(channel.property));
            levels.put(channel, levelOf(channel, usable ? got : guess));
        }
    }

    TweenPose(TweenPose other) {
        rest = other.rest;
        levels.putAll(other.levels);
    }

    /** A value as a level, which counts from Rest if the code took it from this very channel. */
    Level levelOf(TweenChannel channel, Value value) {
        LinearValue linear = LinearValue.of(value).orElse(null);
        LinearValue.Source source = linear == null ? null : linear.source();
        Derivation from = source == null || !source.node().equals(rest.id()) ? null : source.derivation();
        boolean isOwn = linear != null
                && from != null
                && DERIVED.contains(channel.property)
                && from.source().property().equals(Optional.of(channel.property))
                && (linear.part() == LinearValue.NO_PART || linear.part() == channel.part);
        return linear != null && isOwn ? new Level(linear.times(), Num.of(linear.plus())) : Level.of(value);
    }

    static Value times(Value value, double factor) {
        if (value instanceof Num number) {
            return Arithmetic.number(number.value() * factor + 0.0, false, () -> GeometryValues.describe(value));
        }
        Supplier<String> source = () -> GeometryValues.describe(value) + " * " + Numbers.shortest((float) factor);
        return factor == 1 ? value : Arithmetic.apply("*", value, Num.of(factor), source);
    }

    Level get(TweenChannel channel) {
        return Objects.requireNonNull(levels.get(channel));
    }

    void put(TweenChannel channel, Level level) {
        levels.put(channel, level);
    }

    /** A level as one value, with a guess for the Rest value. */
    Value valueOf(TweenChannel channel, Level level) {
        double atRest = channel.in(PropertyValue.of(rest.get(channel.property.field())));
        return Level.of(level.plus).add(Level.of(Num.of(atRest)), level.rest).plus;
    }

    /** Takes the values that an action of the engine's own leaves. */
    void follow(ActionSpec action, int rounds) {
        if (!action.is(Catalog.TARGETED_ACTION) && !action.is(Catalog.REVERSE_TIME)) {
            action.children().forEach(child -> follow(child, rounds * action.rounds()));
        }
        for (TweenChannel channel : action.type().writes().map(TweenChannel::of).orElse(List.of())) {
            if (action.is(Catalog.FOLLOW)) {
                continue;
            }
            double stated = channel.in(PropertyValue.statedBy(action));
            Level given = Level.of(Num.of(stated));
            if (!action.type().isRelative()) {
                put(channel, given);
            } else if (channel.property == Property.SCALE) {
                put(channel, Level.of(Num.of(0)).add(get(channel), Math.pow(stated, rounds)));
            } else {
                put(channel, get(channel).add(given, rounds));
            }
        }
    }
}
