package dev.kinora.editor.edit.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes the goals of an action follow its node's Rest, while they keep their present values: scale and opacity by a
 * factor, position and rotation by an offset. What is relative or derived already stays as it is.
 */
public final class RestFollowing {
    private static final List<Field<Vec2>> PLACES =
            List.of(Fields.POSITION, Fields.CONTROL1, Fields.CONTROL2, Fields.END);

    private static final int FLOAT_DIGITS = 9;
    private static final int OPAQUE = 255;

    private RestFollowing() {}

    /** For an action that runs on the node with that id. */
    public static ActionSpec of(ActionSpec action, String node, Document document) {
        if (!action.children().isEmpty()) {
            return action.mapChildren(child -> of(child, action.nodeWithin(node), document));
        }
        return action.type().isRelative() || !action.isComplete()
                ? action
                : document.rest(node).map(rest -> following(action, rest)).orElse(action);
    }

    static ActionSpec following(ActionSpec action, NodeSpec rest) {
        if (action.writes(Property.POSITION)) {
            ActionSpec moved = action;
            for (Field<Vec2> field : PLACES) {
                moved = byOffset(moved, field, Derivation.Source.POSITION, rest);
            }
            return moved;
        } else if (action.is(Catalog.ROTATE_TO)) {
            return byOffset(action, Fields.ANGLE, Derivation.Source.ROTATION, rest);
        } else if (isPlain(action, Fields.SCALE)) {
            return scaling(action, rest);
        } else if (action.is(Catalog.FADE_IN) && rest.get(NodeFields.OPACITY) == OPAQUE) {
            return fading(action.withType(Catalog.FADE_TO).with(Fields.OPACITY, OPAQUE), rest);
        }
        return isPlain(action, Fields.OPACITY) ? fading(action, rest) : action;
    }

    private static boolean isPlain(ActionSpec action, Field<?> field) {
        return action.has(field) && action.derivation(field).isEmpty();
    }

    private static Derivation from(Derivation.Source source, NodeSpec rest) {
        Field<?> field = source.property().orElseThrow().field();
        return Derivation.from(source.fileName()).withInput(ParameterValue.ofField(field, rest.get(field)));
    }

    private static ActionSpec byOffset(ActionSpec action, Field<Vec2> field, Derivation.Source source, NodeSpec rest) {
        return isPlain(action, field)
                ? derived(action, field, from(source, rest).reaching(field, action.asParameter(field)))
                : action;
    }

    /** No factor leads anywhere from a scale of 0, so such a component keeps its goal. */
    private static ActionSpec scaling(ActionSpec action, NodeSpec rest) {
        Vec2 goal = action.get(Fields.SCALE);
        Vec2 own = rest.get(NodeFields.SCALE);
        Vec2 times = new Vec2(
                factor(goal.x(), own.x(), near -> own.x() * near == goal.x()),
                factor(goal.y(), own.y(), near -> own.y() * near == goal.y()));
        if (times.x() == 0 && times.y() == 0) {
            return action;
        }
        Vec2 kept = new Vec2(times.x() == 0 ? goal.x() : 0, times.y() == 0 ? goal.y() : 0);
        return derived(
                action,
                Fields.SCALE,
                from(Derivation.Source.SCALE, rest)
                        .withTimes(ParameterValue.of(times))
                        .withPlus(ParameterValue.of(kept)));
    }

    /** A goal above Rest stays as it is, since its factor would take a more opaque node past 255. */
    private static ActionSpec fading(ActionSpec action, NodeSpec rest) {
        int goal = action.get(Fields.OPACITY);
        int own = rest.get(NodeFields.OPACITY);
        if (goal == 0 || goal > own) {
            return action;
        }
        float times = factor(goal, own, near -> near <= 1 && (int) (own * near) == goal);
        return derived(
                action, Fields.OPACITY, from(Derivation.Source.OPACITY, rest).withTimes(ParameterValue.of(times)));
    }

    /** The factor of the fewest digits that reaches a goal, or else the nearest. It is 0 if there is none. */
    private static float factor(float goal, float own, Predicate<Float> reaches) {
        if (!Float.isFinite(goal / own)) {
            return 0;
        }
        BigDecimal exact = BigDecimal.valueOf((double) goal / own);
        for (int digits = 1; digits <= FLOAT_DIGITS; digits++) {
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP, RoundingMode.DOWN)) {
                float near = exact.round(new MathContext(digits, mode)).floatValue();
                if (reaches.test(near)) {
                    return near;
                }
            }
        }
        return goal / own;
    }

    /** Where no sum of floats gives the goal, as for 0.1 from a Rest of 480, the nearest is taken. */
    private static <T> ActionSpec derived(ActionSpec action, Field<T> field, Derivation near) {
        return action.withDerivation(
                field, near.givingExactly(field, action.get(field), Vec2.ZERO).orElse(near));
    }
}
