package dev.kinora.internal.document;

import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.SharedLists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A whole file. An edit copies the path to the change and shares the rest.
 *
 * @param targets in action JSON, which has no nodes, the path of names from the root for each id; else null
 */
public record Document(
        StageSpec stage,
        NodeTree nodes,
        @Nullable Map<String, List<String>> targets,
        List<AnimationSpec> animations,
        Map<String, Extra> extras) {
    /** The version of the file format. */
    public static final int FORMAT = 1;

    public static final Document EMPTY = new Document(StageSpec.DEFAULT, NodeTree.EMPTY, null, List.of(), Map.of());

    public Document {
        animations = List.copyOf(animations);
    }

    public Optional<AnimationSpec> animation(String name) {
        return animations.stream()
                .filter(animation -> animation.name().equals(name))
                .findFirst();
    }

    /** Whether a track or action may name this id. */
    public boolean hasTarget(String id) {
        return targets == null ? nodes.contains(id) : targets.containsKey(id);
    }

    @SuppressWarnings("ReferenceEquality")
    public Document withStage(StageSpec changed) {
        return changed == stage ? this : new Document(changed, nodes, targets, animations, extras);
    }

    @SuppressWarnings("ReferenceEquality")
    public Document withNodes(NodeTree changed) {
        return changed == nodes ? this : new Document(stage, changed, targets, animations, extras);
    }

    @SuppressWarnings("ReferenceEquality")
    public Document withAnimations(List<AnimationSpec> changed) {
        return changed == animations ? this : new Document(stage, nodes, targets, changed, extras);
    }

    public Document updateNode(String id, UnaryOperator<NodeSpec> change) {
        return withNodes(nodes.update(id, change));
    }

    public Document mapAnimations(UnaryOperator<AnimationSpec> change) {
        return withAnimations(SharedLists.map(animations, change));
    }

    public Document updateAnimation(String name, UnaryOperator<AnimationSpec> change) {
        return mapAnimations(animation -> animation.name().equals(name) ? change.apply(animation) : animation);
    }
}
