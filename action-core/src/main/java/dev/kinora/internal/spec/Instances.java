package dev.kinora.internal.spec;

import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An instance is a {@code Motion} action: one use of a motion. To the timeline and to edits it is one block without
 * children, and each argument is a field of it, made by {@link Field#argument}. What it plays is its expansion, which
 * {@link ActionSpec#played} gives and no file holds.
 */
public final class Instances {
    /** Ties an instance to its motion, so that a change of its fields changes its expansion at once. */
    public interface Link {
        String motion();

        /** The motion's action with the instance's values filled in, and every motion that it uses written out. */
        ActionSpec expand(ActionSpec instance);

        /** The motion's action with the instance's values filled in, as new blocks. The motions that it uses stay instances, unless their time scales would be out of range. */
        ActionSpec writeOut(ActionSpec instance);
    }

    /**
     * Where a block of an expansion comes from.
     *
     * @param instance the id of the outermost instance, which is the one that the timeline draws
     * @param motion the name of the innermost motion, in which the block is written
     * @param block the id that the block has there
     */
    public record Origin(long instance, String motion, long block) {}

    private Instances() {}

    /** An instance that is not linked yet, and so takes no time. A document links those that it holds. */
    public static ActionSpec of(String motion) {
        return ActionSpec.of(Catalog.MOTION).with(Fields.NAME, motion);
    }

    /** Whether an instance may state this time scale. */
    public static boolean isTimeScale(float scale) {
        return scale >= Fields.TIME_SCALE.min() && Float.isFinite(scale);
    }

    /** The arguments that an instance gives, in the order of their names. */
    public static List<Field<Vec2>> arguments(ActionSpec instance) {
        return argumentsIn(instance.values());
    }

    /** What an instance gives for a parameter, in the shape of the declared value, or else that value. */
    public static ParameterValue valueOf(ActionSpec instance, Field<Vec2> argument, ParameterValue declared) {
        if (!instance.has(argument)) {
            return declared;
        }
        Vec2 given = instance.get(argument);
        boolean takesY = instance.derivation(argument)
                .filter(derivation -> derivation.axis() == Derivation.Component.Y)
                .isPresent();
        return declared.pair() ? ParameterValue.of(given) : ParameterValue.of(takesY ? given.y() : given.x());
    }

    /** Visits the instances that are written in a tree. */
    public static void forEachIn(ActionSpec action, Consumer<ActionSpec> visitor) {
        if (action.is(Catalog.MOTION)) {
            visitor.accept(action);
        } else if (action.holdsInstances()) {
            action.children().forEach(child -> forEachIn(child, visitor));
        }
    }

    static List<Field<?>> fieldsOf(Values values) {
        List<Field<?>> fields = new ArrayList<>(Catalog.MOTION.fields());
        fields.addAll(fields.indexOf(Fields.TIME_SCALE), argumentsIn(values));
        return fields;
    }

    private static List<Field<Vec2>> argumentsIn(Values values) {
        return Stream.concat(values.byField().keySet().stream(), values.derivations().keySet().stream())
                .filter(Field::isArgument)
                .distinct()
                .map(field -> Field.argument(field.parameterName()))
                .sorted(Comparator.comparing(Field::name))
                .toList();
    }
}
