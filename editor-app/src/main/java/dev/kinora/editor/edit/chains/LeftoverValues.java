package dev.kinora.editor.edit.chains;

import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds what earlier animations leave behind that spoils the later one. Most of what carries over is meant to, so it
 * counts only if it keeps an animated node or its parents out of sight, or brings one back into sight in another pose.
 */
final class LeftoverValues {
    private static final int SAMPLES = 48;

    private final PlayedLink played;
    private final NodeTree nodes;
    private final Pose start;
    private final Map<NodeProperty, Message> found = new LinkedHashMap<>();

    /** For each node that shows when the later animation plays from Rest, the last frame on which it does. */
    private final TreeMap<Integer, Integer> seenAlone = new TreeMap<>();

    private final BitSet seenInChain = new BitSet();

    LeftoverValues(PlayedLink played) {
        this.played = played;
        nodes = played.nodes;
        start = played.chained.start();
    }

    Map<NodeProperty, Message> find() {
        int last = played.laterAlone.lastFrame();
        IntStream.rangeClosed(0, SAMPLES)
                .map(sample -> last * sample / SAMPLES)
                .distinct()
                .forEach(this::look);
        BitSet expected = new BitSet();
        expected.set(0, played.isRoundTrip ? nodes.size() : 0);
        for (String id : ActionExport.targetsOf(played.later.animation())) {
            int node = nodes.indexOf(id);
            if (node < 0) {
                continue;
            }
            reportRemoval(node);
            // Without cascading, a panel can be clear while its children show.
            for (int above = node; above != NodeTree.NONE; above = nodes.parentOf(above)) {
                expected.set(above);
            }
            if (!played.showsAny(start, node)) {
                expected.set(node, nodes.subtreeEnd(node));
            }
        }
        seenAlone.forEach((node, frame) -> {
            if (expected.get(node) && !seenInChain.get(node)) {
                reportUnseen(node, frame);
            }
        });
        Pose end = played.chained.poseWithoutParticles(last);
        Pose endAlone = played.laterAlone.poseWithoutParticles(last);
        for (int node = 0; node < nodes.size(); node++) {
            if (!played.showsAny(start, node) && played.showsAny(end, node)) {
                reportElsewhere(node, end, endAlone);
            }
        }
        return found;
    }

    private void look(int frame) {
        played.work.spend(2L * nodes.size());
        Pose alone = played.laterAlone.poseWithoutParticles(frame);
        Pose chained = played.chained.poseWithoutParticles(frame);
        for (int node = 0; node < nodes.size(); node++) {
            if (played.shows(alone, node)) {
                seenAlone.put(node, frame);
            }
            if (played.shows(chained, node)) {
                seenInChain.set(node);
            }
        }
    }

    private void reportRemoval(int node) {
        for (int above = node; above != NodeTree.NONE; above = nodes.parentOf(above)) {
            String id = nodes.get(above).id();
            NodeProperty gone = new NodeProperty(id, Property.VISIBILITY);
            if (!start.isAttached(above)) {
                played.lastBefore(action -> action.is(Catalog.REMOVE_SELF) && action.node.equals(id))
                        .ifPresent(remover -> found.put(
                                gone,
                                ChainFault.LEFT_REMOVED.on(
                                        remover.getKey(), played.link.animation(), gone, "", PropertyValue.ZERO)));
            }
        }
    }

    /** Blames whatever, on a node or above it, hides it in the chain on a frame on which it should show. */
    private void reportUnseen(int node, int frame) {
        reportRemoval(node);
        Pose pose = played.chained.poseWithoutParticles(frame);
        Pose alone = played.laterAlone.poseWithoutParticles(frame);
        List<NodeProperty> causes = new ArrayList<>();
        List<NodeProperty> moved = new ArrayList<>();
        for (int above = node; above != NodeTree.NONE; above = nodes.parentOf(above)) {
            String id = nodes.get(above).id();
            if (!pose.isVisible(above)) {
                causes.add(new NodeProperty(id, Property.VISIBILITY));
            }
            if (PlayedLink.isFlat(pose, above)) {
                causes.add(new NodeProperty(id, Property.SCALE));
            }
            if (pose.opacity(above) == 0 && alone.opacity(above) > 0 && pose.shownOpacity(node) == 0) {
                causes.add(new NodeProperty(id, Property.OPACITY));
            }
            if (!Property.POSITION.isSame(pose.position(above), alone.position(above))) {
                moved.add(new NodeProperty(id, Property.POSITION));
            }
        }
        for (NodeProperty cause : causes.isEmpty() && pose.isOnStage(node) ? moved : causes) {
            // A node that the later animation takes out of sight in the same way is merely gone early.
            if (played.laterWriters(cause).stream()
                    .allMatch(item -> item.core().type().isRelative())) {
                report(ChainFault.LEFT_UNSEEN, cause, action -> true);
            }
        }
    }

    private void reportElsewhere(int node, Pose end, Pose endAlone) {
        for (Property property : Property.values()) {
            NodeProperty written = new NodeProperty(nodes.get(node).id(), property);
            if (!property.isStepped()
                    && (played.isRoundTrip || played.laterWriters(written).isEmpty())
                    && !property.isSame(end.get(node, property.field()), endAlone.get(node, property.field()))) {
                // What an instant sets while the node is out of sight is set on purpose, as in a teleport.
                report(ChainFault.LEFT_ELSEWHERE, written, action -> action.length() > 0);
            }
        }
    }

    private void report(ChainFault fault, NodeProperty written, Predicate<ResolvedAction> counts) {
        int node = nodes.indexOf(written.node());
        Property property = written.property();
        Object left = start.get(node, property.field());
        Object atRest = played.laterAlone.start().get(node, property.field());
        if (property.isSame(left, atRest)) {
            return;
        }
        PropertyValue goal = property.isStepped() ? PropertyValue.ZERO : PropertyValue.of(atRest);
        played.lastBefore(action -> action.written().equals(Optional.of(written)))
                .filter(writer -> counts.test(writer.getValue()))
                .ifPresent(writer -> found.putIfAbsent(
                        written, fault.on(writer.getKey(), played.link.animation(), written, left, goal)));
    }
}
