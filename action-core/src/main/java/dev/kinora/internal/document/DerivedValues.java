package dev.kinora.internal.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Brings the values that derive from the screen or from a node's Rest into step with them, and links each
 * instance to its motion, sharing what is unchanged.
 * Every {@link Document} does so as it is made. {@link AnimationSpec#withParameters} does the same for parameters.
 *
 * @param origin the game's visible origin
 * @param rests gives a node at Rest by its id. What derives from an unknown one keeps its value
 */
public record DerivedValues(Vec2 screen, Vec2 origin, Function<String, Optional<NodeSpec>> rests, Motions motions) {
    /** For an action that is in no document yet: a stage of that size, and nodes with the default values. */
    public static DerivedValues withoutNodes(Vec2 screen) {
        return new DerivedValues(screen, Vec2.ZERO, id -> Optional.of(NodeSpec.of(id, NodeKind.NODE)), Motions.NONE);
    }

    public AnimationSpec resolve(AnimationSpec animation) {
        return animation.mapTracks(track -> track.mapAction(action -> resolve(action, track.target())));
    }

    /** An action that runs on the node with that id. */
    public ActionSpec resolve(ActionSpec action, String node) {
        if (!action.holdsDerived() && !action.holdsInstances()) {
            return action;
        }
        ActionSpec resolved = ActionInputs.with(
                action.mapChildren(child -> resolve(child, action.nodeWithin(node))),
                derivation -> inputOf(derivation.source(), node),
                origin);
        return action.is(Catalog.MOTION) ? resolved.withLink(linkTo(action.get(Fields.NAME), node)) : resolved;
    }

    private @Nullable MotionLink linkTo(String name, String node) {
        LinkedMotion motion = motions.linked(name);
        if (motion == null) {
            return null;
        }
        Map<LinkedMotion.Input, ParameterValue> inputs = new HashMap<>();
        for (LinkedMotion.Input input : motion.inputs()) {
            inputOf(input.source(), input.node().equals(MotionSpec.OWN_NODE) ? node : input.node())
                    .ifPresent(value -> inputs.put(input, value));
        }
        return new MotionLink(motion, inputs, origin);
    }

    private Optional<ParameterValue> inputOf(Derivation.Source source, String node) {
        return source == Derivation.Source.SCREEN
                ? Optional.of(ParameterValue.of(screen))
                : source.property().flatMap(property -> rests.apply(node).map(rest -> valueOf(property, rest)));
    }

    private static ParameterValue valueOf(Property property, NodeSpec rest) {
        return ParameterValue.ofField(property.field(), rest.get(property.field()));
    }
}
