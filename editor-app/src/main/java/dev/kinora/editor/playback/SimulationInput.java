package dev.kinora.editor.playback;

import dev.kinora.editor.playback.chain.TrackStart;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how a part of a scene plays, and so the key of its frames: equal inputs give equal frames.
 *
 * @param nodes the nodes, parents first
 * @param tracks in file order, each with a target among the nodes
 * @param starts when the tracks of a chain start, or none if all start before frame 0
 * @param calls the ids of the tracks' {@code CallFunc}s, which events carry and the equality of tracks leaves out
 */
record SimulationInput(
        List<InputNode> nodes,
        List<Track> tracks,
        List<TrackStart> starts,
        List<Long> calls,
        Vec2 stageSize,
        float tick,
        EngineProfile engine) {
    /**
     * One node, whose children do not count.
     *
     * @param parent the place among the nodes of its nearest ancestor there, or {@link NodeTree#NONE}
     * @param recorded false for a node that is played only because recorded ones depend on it
     */
    record InputNode(NodeSpec node, int parent, boolean recorded) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof InputNode that
                    && parent == that.parent
                    && recorded == that.recorded
                    && node.values().equals(that.node.values());
        }

        @Override
        public int hashCode() {
            return node.values().hashCode();
        }
    }

    /** Every node and track on one manager, as a game plays them. */
    static SimulationInput ofWhole(Document document, List<Track> tracks) {
        return ofWhole(document, tracks, List.of());
    }

    static SimulationInput ofWhole(Document document, List<Track> tracks, List<TrackStart> starts) {
        NodeTree nodes = document.nodes();
        List<InputNode> all = IntStream.range(0, nodes.size())
                .mapToObj(node -> new InputNode(nodes.get(node), nodes.parentOf(node), true))
                .toList();
        List<Integer> playable = GroupPlan.ofWhole(nodes, tracks).tracks();
        StageSpec stage = document.stage();
        return new SimulationInput(
                all,
                playable.stream().map(tracks::get).toList(),
                TrackStart.among(starts, playable, nodes::contains),
                List.of(),
                stage.screen(),
                stage.tick(),
                document.engine());
    }
}
