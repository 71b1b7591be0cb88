package dev.kinora.editor.formats.code.reading.exports;

import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.MotionFunction;
import dev.kinora.editor.formats.code.printing.OwnValue;
import dev.kinora.editor.formats.code.reading.actions.ActionObjects;
import dev.kinora.editor.formats.code.reading.state.FunctionMotion;
import dev.kinora.editor.formats.code.reading.state.InferredParameters;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.LinearValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads the functions with which Kinora's own code builds motions, and each call of one as an instance. */
public final class ExportedMotions {
    private static final NodeSpec ANY_NODE = NodeSpec.of(MotionSpec.OWN_NODE, NodeKind.NODE);

    private final ReaderState state;

    /** By the name of the function. */
    private final Map<String, FunctionMotion> byFunction = new HashMap<>();

    private final ExportedPlays plays;

    public ExportedMotions(ReaderState state, ExportedPlays plays) {
        this.plays = plays;
        this.state = state;
    }

    /** What an argument of such a function is while the function is read, unless it is a parameter. */
    public Optional<Value> leadingArgument(String name) {
        if (name.equals(Identifiers.NODES)) {
            return plays.foundNodes();
        }
        return OwnValue.named(name)
                .filter(value -> value.property().isPresent())
                .map(value -> LinearValue.valueOf(value.derivation().withInput(value.restOf(ANY_NODE)), name));
    }

    public void add(String function, FunctionMotion motion) {
        if (state.motions.putIfAbsent(motion.function().name, motion) == null) {
            byFunction.put(function, motion);
        }
    }

    public Optional<Value> call(EvaluatedCall call, ActionObjects actions) {
        return Optional.ofNullable(byFunction.get(call.name()))
                .map(motion -> actions.create(instance(motion, call, actions), call.line()));
    }

    private ActionSpec instance(FunctionMotion motion, EvaluatedCall call, ActionObjects actions) {
        ActionSpec instance = Instances.of(motion.function().name);
        Map<Property, ParameterValue> rests = new EnumMap<>(Property.class);
        for (int index = 0;
                index < Math.min(motion.arguments().size(), call.arguments().size());
                index++) {
            String name = motion.arguments().get(index);
            Value value = call.argument(index);
            EvaluatedCall argument = call.withArguments(List.of(value));
            String parameter = motion.function().parameterNames.get(name);
            if (value instanceof Value.Nil) {
                continue;
            }
            if (parameter != null) {
                Field<Vec2> field = Field.argument(parameter);
                Vec2 declared = Objects.requireNonNull(
                                motion.function().declared.get(parameter))
                        .asPair();
                instance = unlessUsual(actions.fill(instance, List.of(field), argument), field, declared);
            } else if (name.equals(MotionFunction.TIME_SCALE)) {
                instance = unlessUsual(
                        actions.fill(instance, List.of(Fields.TIME_SCALE), argument), Fields.TIME_SCALE, 1f);
            } else {
                OwnValue.named(name)
                        .flatMap(OwnValue::property)
                        .ifPresent(property -> InferredParameters.guessOf(UnknownValue.uncertain(value, name))
                                .ifPresent(rest -> rests.put(property, rest)));
            }
        }
        state.restsOfInstances.put(instance.id(), rests);
        return instance;
    }

    /** A call cannot skip an argument, so it passes the usual value for one that the instance leaves out. */
    private static <T> ActionSpec unlessUsual(ActionSpec instance, Field<T> field, T usual) {
        return instance.derivation(field).isEmpty() && instance.get(field).equals(usual)
                ? instance.without(field)
                : instance;
    }
}
