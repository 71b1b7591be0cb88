package dev.kinora.editor.edit.chains;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the blocks that a cut leaves half done. A loop may stop anywhere, unless it only sways a node that the later animation takes over. */
final class CutBlocks {
    /** In seconds. A shorter loop moves a node about its place, whereas a longer one takes it somewhere else. */
    private static final double LONGEST_SWAY = 2;

    private CutBlocks() {}

    static Map<NodeProperty, Message> of(PlayedLink played) {
        Timeline earlier = played.earlier;
        // The cut comes before its frame's tick.
        double lastShown = (played.link.frame(earlier.fps()) - 1) / (double) earlier.fps();
        Pose start = played.chained.start();
        Pose end = played.chained.poseWithoutParticles(played.laterAlone.lastFrame());
        AnimationFrames uncut = played.earlierUncut();
        Map<NodeProperty, Message> found = new LinkedHashMap<>();
        for (Item item : earlier.items()) {
            int node = played.nodes.indexOf(item.node());
            Property property = item.property()
                    .filter(each -> !each.isStepped() || each == Property.TEXT)
                    .orElse(null);
            if (node < 0 || property == null || !PlayedLink.runsAt(item, lastShown) || !mustFinish(item, property)) {
                continue;
            }
            NodeProperty written = new NodeProperty(item.node(), property);
            if (!played.showsAny(end, node)
                    || played.laterWriters(written).stream()
                            .anyMatch(writer -> !writer.core().type().isRelative())) {
                continue;
            }
            if (Double.isInfinite(PlayedLink.reachOf(item)) && !swaysWhatIsTakenOver(played, written, node)) {
                continue;
            }
            Object left = start.get(node, property.field());
            Optional<?> missed = property == Property.TEXT
                    ? Optional.of(endOf(earlier, uncut).text(node))
                            .filter(goal -> Double.isFinite(PlayedLink.reachOf(item)) && !goal.equals(left))
                    : goalOf(earlier, written, node, uncut)
                            .filter(goal -> goal.minus(PropertyValue.of(left)).largest() > slack(property));
            missed.ifPresent(goal -> found.putIfAbsent(
                    written,
                    ChainFault.HALF_DONE.on(played.link.previous(), played.link.animation(), written, left, goal)));
        }
        return found;
    }

    private static boolean swaysWhatIsTakenOver(PlayedLink played, NodeProperty written, int node) {
        double round = played.earlier.writers(written.node(), written.property()).stream()
                .filter(writer -> Double.isInfinite(PlayedLink.reachOf(writer)))
                .mapToDouble(writer -> writer.end() - writer.start())
                .sum();
        NodeTree nodes = played.nodes;
        return !Times.before(LONGEST_SWAY, round)
                && ActionExport.targetsOf(played.later.animation()).stream()
                        .filter(nodes::contains)
                        .mapToInt(nodes::indexOf)
                        .anyMatch(target -> Math.max(node, target) < nodes.subtreeEnd(Math.min(node, target)));
    }

    /** A move to a place gets there when it is played again. */
    private static boolean mustFinish(Item item, Property property) {
        return item.core().isComplete()
                && (property != Property.POSITION || item.core().type().isRelative());
    }

    /** The most that nobody would notice. */
    private static double slack(Property property) {
        return property == Property.SCALE ? 0.005 : property.isBytes() ? 2 : 0.5;
    }

    private static Pose endOf(Timeline earlier, AnimationFrames uncut) {
        return uncut.poseWithoutParticles(
                Math.max(uncut.lastFrame(), Times.frameReaching(earlier.length(), earlier.fps()) + 1));
    }

    /** Where the earlier animation would have left a property, or where each round of its loop does. */
    private static Optional<PropertyValue> goalOf(
            Timeline earlier, NodeProperty written, int node, AnimationFrames uncut) {
        Field<?> field = written.property().field();
        List<Item> writers = earlier.writers(written.node(), written.property());
        if (writers.stream().allMatch(writer -> Double.isFinite(PlayedLink.reachOf(writer)))) {

            return Optional.of(
                    PropertyValue.of(endOf(earlier, uncut).get(node, field)).rounded());
        }
        PropertyValue value = PropertyValue.of(uncut.start().get(node, field));
        PropertyValue beforeRound = value;
        for (int round = 0; round < 2; round++) {
            beforeRound = value;
            for (Item writer : writers) {
                if (writer.core().isComplete() && (round == 0 || Double.isInfinite(PlayedLink.reachOf(writer)))) {
                    value = value.after(writer.core());
                }
            }
        }
        return value.minus(beforeRound).largest() < slack(written.property())
                ? Optional.of(value.rounded())
                : Optional.empty();
    }
}
