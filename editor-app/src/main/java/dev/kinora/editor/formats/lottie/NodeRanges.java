package dev.kinora.editor.formats.lottie;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What must be known of all a node's frames before they are sampled. */
final class NodeRanges {
    /** Lottie is mostly shown on dense screens. */
    private static final double SHARPNESS = 2;

    /** The nodes that ever draw, or lie above one that does. */
    final BitSet needed = new BitSet();
    /** The nodes whose two angles of rotation ever differ. */
    final BitSet paired = new BitSet();

    final BitSet skewed = new BitSet();
    private final double[] largestScale;
    private final Map<Integer, Set<String>> texts = new HashMap<>();

    /** How many have been sampled. */
    int frames;

    NodeRanges(NodeTree nodes) {
        largestScale = new double[nodes.size()];
    }

    /** The nodes that neither are nor lie under one that is hidden, removed or scaled to nothing. */
    static BitSet shown(Pose pose) {
        BitSet shown = new BitSet();
        int node = 0;
        while (node < pose.nodes().size()) {
            boolean shows = pose.isVisible(node)
                    && pose.isAttached(node)
                    && pose.world(node).isInvertible();
            shown.set(node, shows);
            node = shows ? node + 1 : pose.nodes().subtreeEnd(node);
        }
        return shown;
    }

    void sample(Pose pose) {
        frames++;
        BitSet shown = shown(pose);
        for (int node = shown.previousSetBit(largestScale.length); node >= 0; node = shown.previousSetBit(node - 1)) {
            if (pose.rotation(node).x() != pose.rotation(node).y()) {
                paired.set(node);
            }
            if (!pose.skew(node).equals(Vec2.ZERO)) {
                skewed.set(node);
            }
            if (pose.nodes().get(node).descriptor().draws() && pose.drawnOpacity(node) > 0) {
                largestScale[node] =
                        Math.max(largestScale[node], pose.world(node).largestScale());
                needed.set(node);
                if (!pose.text(node).isEmpty() && textCount(node) <= NodeSamples.MAX_TEXTS) {
                    texts.computeIfAbsent(node, label -> new HashSet<>()).add(pose.text(node));
                }
            }
            // Children come first, so a parent is marked before it is visited.
            if (needed.get(node) && pose.nodes().parentOf(node) != NodeTree.NONE) {
                needed.set(pose.nodes().parentOf(node));
            }
        }
    }

    /** How many texts a label shows, counted up to one more than the limit. */
    int textCount(int node) {
        return texts.getOrDefault(node, Set.of()).size();
    }

    /** The pixels to a unit at which a label stays sharp throughout. */
    double density(int node) {
        return Math.max(largestScale[node], SHARPNESS * Math.min(1, largestScale[node]));
    }
}
