package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The value that an action leaves its node's property with. */
public final class ActionGoals {
    private static final Map<ActionType, Field<?>> OF_INSTANTS =
            Map.of(Catalog.SET_Z, Fields.Z, Catalog.SET_TEXT, Fields.TEXT);

    private ActionGoals() {}

    /** The node after an action that writes a property, if the action alone tells, or is a move by some distance. */
    public static Optional<NodeSpec> after(ActionSpec action, NodeSpec node) {
        return action.type()
                .writes()
                .flatMap(property -> goalOf(action, node).map(goal -> with(node, property.field(), goal)));
    }

    private static Optional<?> goalOf(ActionSpec action, NodeSpec node) {
        ActionType type = action.type();
        if (action.is(Catalog.SHOW) || action.is(Catalog.HIDE)) {
            return Optional.of(action.is(Catalog.SHOW));
        }
        if (type.fixedGoal().isPresent()) {
            return type.fixedGoal();
        }
        Optional<Object> end = type.endField()
                .or(() -> Optional.ofNullable(OF_INSTANTS.get(type)))
                .filter(field -> !field.equals(Fields.POINTS))
                .map(action::get);
        if (!type.isRelative()) {
            return end;
        }
        return end.filter(delta -> action.writes(Property.POSITION))
                .map(delta -> node.get(NodeFields.POSITION).plus((Vec2) delta));
    }

    /** A property's value at Rest x {@code times} + {@code plus}. Its source is unknown if a document has none for it. */
    public static Derivation fromRest(Property property, Vec2 times, Vec2 plus) {
        return Derivation.from(property.name().toLowerCase(Locale.ROOT))
                .withTimes(ParameterValue.of(times))
                .withPlus(ParameterValue.of(plus));
    }

    /** An action whose goal takes one part of a pair from Rest, if a document can say so for its property. */
    public static ActionSpec keepingPart(ActionSpec action, int kept, Vec2 plus, Vec2 atRest) {
        Derivation goal = fromRest(action.type().writes().orElseThrow(), new Vec2(1 - kept, kept), plus);
        return goal.source() == Derivation.Source.UNKNOWN
                ? action
                : action.withDerivation(
                        action.type().endField().orElseThrow(), goal.withInput(ParameterValue.of(atRest)));
    }

    private static <T> NodeSpec with(NodeSpec node, Field<T> field, Object value) {
        return node.with(field, field.cast(value));
    }
}
