package dev.kinora.editor.playback;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Who plays in a group, by index. It outlives every edit that changes only values.
 *
 * @param members the nodes that are recorded, in document order
 * @param cast the members with all other nodes that their tracks need, in document order
 * @param tracks the places of the tracks that are played, in file order
 */
record GroupPlan(List<Integer> members, List<Integer> cast, List<Integer> tracks) {
    static GroupPlan ofWhole(NodeTree nodes, List<Track> tracks) {
        List<Integer> all = IntStream.range(0, nodes.size()).boxed().toList();
        return new GroupPlan(
                all,
                all,
                IntStream.range(0, tracks.size())
                        .filter(place -> nodes.contains(tracks.get(place).target()))
                        .boxed()
                        .toList());
    }

    boolean involves(BitSet someNodes, BitSet someTracks) {
        return anyOf(cast, someNodes) || anyOf(tracks, someTracks);
    }

    private static boolean anyOf(List<Integer> indices, BitSet marked) {
        return !marked.isEmpty() && indices.stream().anyMatch(marked::get);
    }

    /** The group that these nodes and tracks make in one state of the document. */
    NodeGroup in(Document document, List<TrackSurvey> surveys) {
        List<TrackSurvey> played = new ArrayList<>(tracks.size());
        List<Track> playedTracks = new ArrayList<>(tracks.size());
        List<Long> calls = new ArrayList<>();
        for (int place : tracks) {
            TrackSurvey survey = surveys.get(place);
            played.add(survey);
            playedTracks.add(survey.track());
            calls.addAll(survey.calls());
        }
        StageSpec stage = document.stage();
        SimulationInput script = new SimulationInput(
                roles(document.nodes()), playedTracks, List.copyOf(calls), stage.size(), stage.tick());
        return NodeGroup.of(script, members, played);
    }

    private List<SimulationInput.InputNode> roles(NodeTree nodes) {
        List<SimulationInput.InputNode> roles = new ArrayList<>(cast.size());
        for (int node : cast) {
            int above = nodes.parentOf(node);
            while (above != NodeTree.NONE && Collections.binarySearch(cast, above) < 0) {
                above = nodes.parentOf(above);
            }
            roles.add(new SimulationInput.InputNode(
                    nodes.get(node),
                    above == NodeTree.NONE ? NodeTree.NONE : Collections.binarySearch(cast, above),
                    Collections.binarySearch(members, node) >= 0));
        }
        return roles;
    }
}
