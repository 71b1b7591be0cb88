package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the surprises that come from the nodes round an action: their children, their sizes and their order. */
record SceneTraps(
        NodeTree nodes,
        EngineProfile engine,
        Map<NodeProperty, List<ResolvedAction>> writers,
        TickOrder order,
        PictureCheck pictures,
        ProblemCollector collector) {

    void check(PropertyWriters channel) {
        if (channel.property == Property.POSITION) {
            channel.writers.forEach(this::checkFollow);
        } else if (channel.property == Property.PICTURE) {
            nodes.find(channel.node).ifPresent(node -> checkSize(node, channel.writers));
        } else if (channel.property == Property.OPACITY || channel.property == Property.COLOR) {
            nodes.find(channel.node)
                    .filter(node ->
                            !node.children().isEmpty() || node.descriptor().emits())
                    .ifPresent(node -> checkCascade(node, channel));
        }
    }

    private List<ResolvedAction> writersOf(String node, Property property) {
        return writers.getOrDefault(new NodeProperty(node, property), List.of());
    }

    private void checkFollow(ResolvedAction follow) {
        if (follow.is(Catalog.FOLLOW) && follow.isTop() && engine.stepsNodesInOrder()) {
            String target = follow.spec.get(Fields.TARGET);
            if (writersOf(target, Property.POSITION).stream()
                    .anyMatch(move -> order.turnOf(move) > order.turnOf(follow))) {
                collector.add(Rule.FOLLOW_LAGS, follow, target);
            }
        }
    }

    private void checkSize(NodeSpec node, List<ResolvedAction> animates) {
        if (!node.has(NodeFields.SIZE) || !node.descriptor().meets(ActionType.Needs.SPRITE)) {
            return;
        }
        Vec2 size = node.get(NodeFields.SIZE);
        Optional<Vec2> own = node.descriptor().uses(NodeFields.IMAGE) && node.has(NodeFields.IMAGE)
                ? pictures.knownSize(node.get(NodeFields.IMAGE))
                : Optional.empty();
        ResolvedAction first = animates.get(0);
        if (!own.equals(Optional.of(size))) {
            first.spec.get(Fields.FRAMES).stream()
                    .findFirst()
                    .flatMap(frame -> pictures.knownSize(frame.image()))
                    .filter(shown -> !shown.equals(size))
                    .ifPresent(shown -> collector.add(
                            Rule.ANIMATE_RESIZES, first, node.id(), size.x(), size.y(), shown.x(), shown.y()));
        }
    }

    /** One warning serves all the fades, or tints, of a node: one change mends them all. */
    private void checkCascade(NodeSpec node, PropertyWriters channel) {
        Map<Rule, NodeSpec> unreached = new EnumMap<>(Rule.class);
        if (node.descriptor().emits()) {
            unreached.put(Rule.PARTICLES_UNTINTED, node);
        }
        findUnreached(node, channel.property, null, unreached);
        ResolvedAction shown = channel.writers.stream()
                .filter(block -> block.length() > 0)
                .findFirst()
                .orElse(channel.writers.get(0));
        unreached.forEach((rule, child) -> {
            if (rule == Rule.PROGRESS_CASCADE && engine.cascadesProgressOpacity()) {
                collector.addWorded(
                        rule, "progress-cascade.tint", shown, shown.typeName(), node.id(), child.id(), engine.title());
            } else {
                collector.add(rule, shown, shown.typeName(), node.id(), child.id(), cascadeOf(channel.property));
            }
        });
    }

    /** For each cause, notes the first descendant that a fade or tint does not reach. One with its own is passed over. */
    private void findUnreached(NodeSpec parent, Property property, @Nullable Rule above, Map<Rule, NodeSpec> found) {
        Rule cause = keepsToItself(parent, property)
                ? Rule.PROGRESS_CASCADE
                : above == null && !parent.get(cascadeOf(property)) ? Rule.NO_CASCADE : above;
        for (NodeSpec child : parent.children()) {
            if (writersOf(child.id(), property).isEmpty()) {
                if (child.descriptor().emits()) {
                    found.putIfAbsent(Rule.PARTICLES_UNTINTED, child);
                } else if (keepsToItself(child, property)) {
                    found.putIfAbsent(Rule.PROGRESS_CASCADE, child);
                } else if (cause != null && child.descriptor().draws()) {
                    found.putIfAbsent(cause, child);
                }
                findUnreached(child, property, cause, found);
            }
        }
    }

    private boolean keepsToItself(NodeSpec node, Property property) {
        return property == Property.OPACITY
                ? node.descriptor().keepsOpacityToItself(engine)
                : node.descriptor().keepsTintToItself();
    }

    private static Field<Boolean> cascadeOf(Property property) {
        return property == Property.OPACITY ? NodeFields.CASCADE_OPACITY : NodeFields.CASCADE_COLOR;
    }
}
