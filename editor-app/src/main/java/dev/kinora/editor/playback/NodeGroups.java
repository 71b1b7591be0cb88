package dev.kinora.editor.playback;

import dev.kinora.editor.playback.chain.TrackStart;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Workload;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** The groups of one state of an animation. Those of the next state are made anew only where an edit reaches. */
@SuppressWarnings("ReferenceEquality")
record NodeGroups(
        Document document,
        List<TrackSurvey> surveys,
        List<TrackStart> starts,
        List<GroupPlan> plans,
        List<NodeGroup> all) {
    static final NodeGroups NONE = new NodeGroups(Document.EMPTY, List.of(), List.of(), List.of(), List.of());

    NodeGroups next(Document changed, List<Track> tracks, List<TrackStart> newStarts) {
        if (changed.engine() != document.engine()) {
            return new NodeGroups(
                            Document.EMPTY.withEngine(changed.engine()), List.of(), List.of(), List.of(), List.of())
                    .next(changed, tracks, newStarts);
        }
        List<TrackSurvey> surveyed = survey(tracks);
        BitSet newTracks = new BitSet();
        BitSet newNodes = new BitSet();
        boolean overloaded = isOverloaded(surveyed);
        if (overloaded
                || isOverloaded(surveys)
                || !isCoupledAlike(surveyed, newTracks)
                || !isShapedAlike(changed.nodes(), newNodes)) {
            List<GroupPlan> split = overloaded
                    ? List.of(GroupPlan.ofWhole(changed.nodes(), tracks))
                    : GroupPlanner.of(changed.nodes(), surveyed, changed.engine());
            List<NodeGroup> groups = split.stream()
                    .map(plan -> plan.in(changed, surveyed, newStarts))
                    .toList();
            return new NodeGroups(changed, surveyed, newStarts, split, groups);
        }
        List<NodeGroup> groups = new ArrayList<>(all);
        boolean allDiffer = changed.stage() != document.stage() || !newStarts.equals(starts);
        for (int index = 0; index < groups.size(); index++) {
            if (allDiffer || plans.get(index).involves(newNodes, newTracks)) {
                groups.set(index, plans.get(index).in(changed, surveyed, newStarts));
            }
        }
        return new NodeGroups(changed, surveyed, newStarts, plans, groups);
    }

    /** Whether tracks that could each be played are too much together. Only as one group are they then refused. */
    private static boolean isOverloaded(List<TrackSurvey> tracks) {
        return tracks.stream()
                .map(track -> track.load)
                .filter(load -> load.excess().isEmpty())
                .reduce(Workload.NONE, Workload::plus)
                .excess()
                .isPresent();
    }

    private List<TrackSurvey> survey(List<Track> tracks) {
        IdentityHashMap<Track, TrackSurvey> moved = new IdentityHashMap<>();
        for (int place = 0; place < surveys.size(); place++) {
            if (!staysAt(place, tracks)) {
                moved.put(surveys.get(place).track, surveys.get(place));
            }
        }
        return IntStream.range(0, tracks.size())
                .mapToObj(place -> staysAt(place, tracks)
                        ? surveys.get(place)
                        : moved.computeIfAbsent(tracks.get(place), track -> new TrackSurvey(track, document.engine())))
                .toList();
    }

    private boolean staysAt(int place, List<Track> tracks) {
        return place < Math.min(tracks.size(), surveys.size()) && surveys.get(place).track == tracks.get(place);
    }

    /** Whether the tracks tie the same nodes together as before. If so, {@code changed} has those that differ otherwise. */
    private boolean isCoupledAlike(List<TrackSurvey> others, BitSet changed) {
        if (others.size() != surveys.size()) {
            return false;
        }
        for (int place = 0; place < others.size(); place++) {
            changed.set(place, others.get(place) != surveys.get(place));
        }
        return changed.stream().allMatch(place -> others.get(place).couplesLike(surveys.get(place)));
    }

    /** Whether the nodes hang together as before. If so, {@code changed} has those that differ otherwise. */
    private boolean isShapedAlike(NodeTree others, BitSet changed) {
        NodeTree nodes = document.nodes();
        if (others == nodes || others.size() != nodes.size()) {
            return others == nodes;
        }
        for (int node = 0; node < nodes.size(); node++) {
            if (others.parentOf(node) != nodes.parentOf(node)) {
                return false;
            }
            changed.set(node, others.get(node).values() != nodes.get(node).values());
        }
        return changed.stream()
                .allMatch(node -> others.get(node).id().equals(nodes.get(node).id())
                        && others.get(node).kind() == nodes.get(node).kind()
                        && GroupPlanner.cascades(others, node) == GroupPlanner.cascades(nodes, node));
    }
}
