package dev.kinora.editor.edit.document;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.ParameterValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Whether a motion's values follow the Rest of its node, and how they go on doing so through edits. */
public final class RestTies {
    /** How a motion stands to Rest. */
    public enum State {
        FOLLOWS,
        FIXED,
        /** It has only values, such as those of By blocks, that suit any node. */
        NO_GOALS
    }

    private RestTies() {}

    public static State of(Document document, MotionSpec motion, String node) {
        if (motion.action().anyMatch(block -> !tiedFields(block).isEmpty())) {
            return State.FOLLOWS;
        }
        return hasFixedGoals(motion.action(), node, document) ? State.FIXED : State.NO_GOALS;
    }

    private static boolean hasFixedGoals(ActionSpec action, String node, Document document) {
        return !RestFollowing.of(action, node, document).equals(action);
    }

    private static List<Field<?>> tiedFields(ActionSpec block) {
        return block.values().derivations().entrySet().stream()
                .filter(use -> use.getValue().source().property().isPresent())
                .<Field<?>>map(Map.Entry::getKey)
                .toList();
    }

    /** Ties a motion's goals to Rest, or unties them, so that it plays on that node as before. */
    public static Document set(Document document, MotionSpec motion, String node, boolean follows) {
        ActionSpec onNode = document.derivedValues().resolve(motion.action(), node);
        return MotionEdits.replaceAction(
                document,
                motion.name(),
                follows ? RestFollowing.of(onNode, node, document) : onNode.mapAll(RestTies::untied));
    }

    private static ActionSpec untied(ActionSpec block) {
        ActionSpec plain = block;
        for (Field<?> field : tiedFields(block)) {
            plain = withOwnValue(plain, field);
        }
        return plain;
    }

    private static <T> ActionSpec withOwnValue(ActionSpec block, Field<T> field) {
        return block.with(field, block.get(field));
    }

    /** Ties the goals that an edit has brought. A goal that was fixed before the edit, or has just been untied, stays fixed. */
    static AnimationSpec tyingNewGoals(Document document, AnimationSpec before, AnimationSpec after) {
        Map<Long, ActionSpec> earlier = new HashMap<>();
        before.forEachAction(block -> earlier.put(block.id(), block));
        Map<Long, ActionSpec> tied = new HashMap<>();
        for (ResolvedAction block : ResolvedAction.allWrittenIn(after)) {
            ActionSpec old = earlier.get(block.spec.id());
            if (block.children.isEmpty()
                    && (old == null
                            || (!old.values()
                                            .byField()
                                            .equals(block.spec.values().byField())
                                    && !hasFixedGoals(old, block.node, document)))) {
                tied.put(block.spec.id(), RestFollowing.of(block.spec, block.node, document));
            }
        }
        return after.mapActions(block -> tied.getOrDefault(block.id(), block));
    }

    /**
     * A block whose goal was a multiple of its Rest scale or opacity and has been given another value, with the factor that
     * gives that value. An offset would not suit a node of another size.
     */
    static Optional<ActionSpec> withNewFactor(ActionSpec block, Field<?> field, Derivation old) {
        ParameterValue rest = old.input();
        boolean scale = old.source() == Derivation.Source.SCALE && field.equals(Fields.SCALE);
        boolean opacity = old.source() == Derivation.Source.OPACITY && field.equals(Fields.OPACITY);
        if (rest == null
                || !(scale || opacity)
                || !old.withTimes(Derivation.ONE).isPlain()) {
            return Optional.empty();
        }
        NodeSpec node = NodeSpec.of(MotionSpec.OWN_NODE, NodeKind.NODE);
        return Optional.of(RestFollowing.following(
                        block,
                        scale
                                ? node.with(NodeFields.SCALE, rest.asPair())
                                : node.with(NodeFields.OPACITY, (int) rest.x())))
                .filter(tied -> tied.derivation(field).isPresent());
    }
}
