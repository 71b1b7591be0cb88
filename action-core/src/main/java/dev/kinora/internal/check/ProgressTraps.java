package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.PlayInterval;
import dev.kinora.internal.model.PlayTimes;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds what goes wrong in fading a progress node, in an engine where its opacity takes part in the cascade. */
final class ProgressTraps {
    private static final int OPAQUE = 255;

    /** Stands for any opacity on the way from one value to another. */
    private static final int MIDWAY = 128;

    private final NodeTree nodes;
    private final EngineProfile engine;
    private final Map<NodeProperty, PropertyWriters> channels;
    private final ProblemCollector collector;
    private final Set<Integer> fadedTwice = new HashSet<>();

    ProgressTraps(
            NodeTree nodes,
            EngineProfile engine,
            Map<NodeProperty, PropertyWriters> channels,
            ProblemCollector collector) {
        this.nodes = nodes;
        this.engine = engine;
        this.channels = channels;
        this.collector = collector;
    }

    void check(PropertyWriters channel) {
        int index = nodes.indexOf(channel.node);
        if (!engine.cascadesProgressOpacity() || channel.property != Property.OPACITY || index == NodeTree.NONE) {
            return;
        }
        channel.writers.stream()
                .filter(fade -> fade.length() > 0)
                .findFirst()
                .ifPresent(fade -> checkReach(fade, index));
        for (ResolvedAction fade : channel.writers) {
            fadedAncestorOf(fade)
                    .ifPresent(above -> collector.add(
                            Rule.PROGRESS_FADE_JUMPS, fade, engine.title(), fade.typeName(), fade.node, above.id()));
        }
    }

    private void checkReach(ResolvedAction fade, int faded) {
        int index = faded;
        while (index < nodes.subtreeEnd(faded)) {
            NodeSpec node = nodes.get(index);
            boolean cascades = node.get(NodeFields.CASCADE_OPACITY);
            if (cascades && node.descriptor().keepsTintToItself() && fadedTwice.add(index)) {
                collector.add(Rule.PROGRESS_FADES_TWICE, fade, engine.title(), fade.typeName(), node.id());
            }
            index = cascades ? index + 1 : nodes.subtreeEnd(index);
        }
    }

    /** The ancestor whose opacity a fade of a progress node takes into its start value, if there is one. */
    Optional<NodeSpec> fadedAncestorOf(ResolvedAction fade) {
        int index = nodes.indexOf(fade.node);
        if (!engine.cascadesProgressOpacity()
                || index == NodeTree.NONE
                || !nodes.get(index).descriptor().keepsTintToItself()
                || fade.length() == 0) {
            return Optional.empty();
        }
        double start = PlayTimes.firstStart(fade);
        return Double.isInfinite(start) || opacityAt(nodes.get(index), start, fade) == 0
                ? Optional.empty()
                : nodes.fadingAncestorsOf(index).stream()
                        .filter(above -> opacityAt(above, start, fade) < OPAQUE)
                        .findFirst();
    }

    /** A node's own opacity when a fade reads it. */
    private double opacityAt(NodeSpec node, double time, ResolvedAction reader) {
        double opacity = node.get(NodeFields.OPACITY);
        PropertyWriters channel = channels.get(new NodeProperty(node.id(), Property.OPACITY));
        for (PlayInterval span : channel == null ? List.<PlayInterval>of() : channel.spans()) {
            if (PlayInterval.before(time, span.start())) {
                break;
            }
            ResolvedAction fade = span.block();
            if (PlayInterval.before(span.start(), time)
                    || (!span.takesTime() && fade.top.equals(reader.top) && reader.isListedAfter(fade))) {
                opacity = span.cut() || PlayInterval.before(time, span.end())
                        ? MIDWAY
                        : PropertyValue.statedBy(fade.spec).x();
            }
        }
        return opacity;
    }
}
