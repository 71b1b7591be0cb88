package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What the function that plays an animation needs from the game. */
final class AnimationNeeds {
    /** The parameter that stands for the time scale where a game runs a motion. */
    static final String TIME_SCALE = "(time scale)";

    final AnimationSpec animation;

    /** The ids of the nodes without which it cannot play. */
    final Set<String> targets;

    /** The class that each node must have, for those that an action acts on. */
    final Map<String, ActionType.Needs> classes = new HashMap<>();

    /** The calls that a game's own nodes need, by id, so that a fade or tint reaches their children. */
    final Map<String, Set<String>> cascades = new LinkedHashMap<>();

    final Set<String> pictures = new LinkedHashSet<>();
    final Set<String> integerParameters = new HashSet<>();
    private final Set<String> scaledParameters = new HashSet<>();
    boolean hasEvents;
    boolean hasSounds;

    AnimationNeeds(PrintContext context, AnimationSpec animation, boolean setsCascades) {
        this.animation = animation;
        this.targets = ActionExport.targetsOf(animation);
        for (ResolvedAction action : ResolvedAction.allOf(animation)) {
            note(action.spec, action.node);
            if (setsCascades && action.node.equals(MotionSpec.OWN_NODE) && action.spec.writesTint()) {
                cascades.computeIfAbsent(action.node, id -> new TreeSet<>())
                        .add(
                                action.spec.writes(Property.OPACITY)
                                        ? "setCascadeOpacityEnabled"
                                        : "setCascadeColorEnabled");
            } else if (setsCascades) {
                context.node(action.node).ifPresent(node -> {
                    if (action.spec.writes(Property.OPACITY)) {
                        findCascades(node, NodeFields.CASCADE_OPACITY, "setCascadeOpacityEnabled");
                    } else if (action.spec.writes(Property.COLOR)) {
                        findCascades(node, NodeFields.CASCADE_COLOR, "setCascadeColorEnabled");
                    }
                });
            }
        }
        // A parameter that is also scaled needs its fraction, so it cannot be an integer.
        integerParameters.removeAll(scaledParameters);
    }

    /** The needs of a game's call of a motion, as of an animation whose one track is an instance on the game's node. */
    static AnimationNeeds ofMotion(PrintContext context, MotionSpec motion, boolean setsCascades) {
        Map<String, ParameterValue> parameters = new LinkedHashMap<>(motion.parameters());
        parameters.put(TIME_SCALE, Derivation.ONE);
        ActionSpec instance = motion.passingOnParameters().withParameter(Fields.TIME_SCALE, TIME_SCALE);
        AnimationSpec call = AnimationSpec.of(motion.name(), List.of(Track.of(MotionSpec.OWN_NODE, instance)))
                .withParameters(parameters);
        return new AnimationNeeds(context, context.document.derivedValues().resolve(call), setsCascades);
    }

    boolean runsMotion() {
        return targets.contains(MotionSpec.OWN_NODE);
    }

    private void note(ActionSpec action, String node) {
        classes.merge(node, action.type().needs(), (one, other) -> one == ActionType.Needs.ANY_NODE ? other : one);
        hasSounds |= action.has(Fields.SOUND);
        hasEvents |= action.has(Fields.NAME);
        action.get(Fields.FRAMES).forEach(frame -> pictures.add(frame.image()));
        action.values().derivations().forEach((field, derivation) -> {
            if (field.kind() == FieldKind.INTEGER && derivation.isParameterItself(field)) {
                integerParameters.add(derivation.name());
            } else if (!derivation.isPlain()) {
                derivation.parameter().ifPresent(scaledParameters::add);
            }
        });
    }

    private void findCascades(NodeSpec node, Field<Boolean> flag, String setter) {
        if (node.get(flag)
                && !node.children().isEmpty()
                && cascades.computeIfAbsent(node.id(), id -> new TreeSet<>()).add(setter)) {
            node.children().forEach(child -> findCascades(child, flag, setter));
        }
    }
}
