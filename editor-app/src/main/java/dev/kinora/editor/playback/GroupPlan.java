package dev.kinora.editor.playback;

import dev.kinora.editor.playback.chain.TrackStart;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The indices of the nodes and tracks of one group. They stay valid through edits that change only values.
 *
 * @param members the nodes that are recorded, in document order
 * @param simulated the members with all other nodes that their tracks need, in document order
 * @param tracks the places of the tracks that are played, in file order
 */
record GroupPlan(List<Integer> members, List<Integer> simulated, List<Integer> tracks) {
    static GroupPlan ofWhole(NodeTree nodes, List<Track> tracks) {
        List<Integer> all = IntStream.range(0, nodes.size()).boxed().toList();
        IntStream playable = IntStream.range(0, tracks.size())
                .filter(place -> nodes.contains(tracks.get(place).target()));
        return new GroupPlan(all, all, playable.boxed().toList());
    }

    boolean involves(BitSet someNodes, BitSet someTracks) {
        return anyOf(simulated, someNodes) || anyOf(tracks, someTracks);
    }

    private static boolean anyOf(List<Integer> indices, BitSet marked) {
        return !marked.isEmpty() && indices.stream().anyMatch(marked::get);
    }

    /** The group that these nodes and tracks make in one state of the document. */
    NodeGroup in(Document document, List<TrackSurvey> surveys, List<TrackStart> starts) {
        List<TrackSurvey> played = tracks.stream().map(surveys::get).toList();
        SimulationInput input = new SimulationInput(
                inputNodes(document.nodes()),
                played.stream().map(survey -> survey.track).toList(),
                TrackStart.among(
                        starts, tracks, node -> played.stream().anyMatch(survey -> survey.written.contains(node))),
                played.stream().flatMap(survey -> survey.calls.stream()).toList(),
                document.stage().screen(),
                document.stage().tick(),
                document.engine());
        return NodeGroup.of(input, members, played);
    }

    private List<SimulationInput.InputNode> inputNodes(NodeTree nodes) {
        List<SimulationInput.InputNode> inputs = new ArrayList<>(simulated.size());
        for (int node : simulated) {
            int above = nodes.parentOf(node);
            while (above != NodeTree.NONE && Collections.binarySearch(simulated, above) < 0) {
                above = nodes.parentOf(above);
            }
            inputs.add(new SimulationInput.InputNode(
                    nodes.get(node),
                    above == NodeTree.NONE ? NodeTree.NONE : Collections.binarySearch(simulated, above),
                    Collections.binarySearch(members, node) >= 0));
        }
        return inputs;
    }
}
