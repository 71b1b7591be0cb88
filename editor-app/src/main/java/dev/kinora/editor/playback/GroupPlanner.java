package dev.kinora.editor.playback;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Splits an animation into groups that can each be played alone with the same result.
 *
 * <p>Nodes that one track writes to belong together, and so do siblings whose z changes: which came last decides
 * between equals. A group that only depends on another, by following one of its nodes,
 * by hanging from one that it removes, or by keeping or fading from a tint inherited from it, replays that one as unrecorded context.
 * Merging there would let one removed root join the whole scene.
 */
final class GroupPlanner {
    /** Groups that would replay more tracks than this, and than their own, become one, which replays those once. */
    private static final int MAX_CONTEXT_TRACKS = 16;

    private final NodeTree nodes;
    private final EngineProfile engine;
    private final List<TrackSurvey> surveys;
    private final @Nullable Cluster[] clusterOf;
    private final BitSet removable = new BitSet();
    private final BitSet tinted = new BitSet();

    /** By parent, the first of its children that a track reorders. */
    private final Map<Integer, Integer> firstReordered = new HashMap<>();

    /** Nodes joined by writing, with their tracks. */
    private static final class Cluster {
        final List<Integer> members = new ArrayList<>();
        final List<Integer> tracks = new ArrayList<>();
        final Set<Integer> followed = new HashSet<>();
        final Set<Cluster> needs = new HashSet<>();
    }

    private GroupPlanner(NodeTree nodes, List<TrackSurvey> surveys, EngineProfile engine) {
        this.nodes = nodes;
        this.engine = engine;
        this.surveys = surveys;
        this.clusterOf = new Cluster[nodes.size()];
    }

    /** A track whose node is missing plays in no group. */
    static List<GroupPlan> of(NodeTree nodes, List<TrackSurvey> surveys, EngineProfile engine) {
        return new GroupPlanner(nodes, surveys, engine).groups();
    }

    private List<GroupPlan> groups() {
        for (int track = 0; track < surveys.size(); track++) {
            if (nodes.contains(surveys.get(track).track.target())) {
                join(track);
            }
        }
        List<Cluster> clusters =
                Arrays.stream(clusterOf).filter(Objects::nonNull).distinct().toList();
        clusters.forEach(this::findNeeds);
        List<GroupPlan> groups = new ArrayList<>();
        List<Cluster> crowded = new ArrayList<>();
        for (Cluster cluster : clusters) {
            int own = cluster.tracks.size();
            List<Cluster> played = withContext(List.of(cluster), own + Math.max(own, MAX_CONTEXT_TRACKS));
            if (played.isEmpty()) {
                crowded.add(cluster);
            } else {
                groups.add(group(List.of(cluster), played));
            }
        }
        if (!crowded.isEmpty()) {
            groups.add(group(crowded, withContext(crowded, surveys.size())));
        }
        return groups;
    }

    private void join(int track) {
        TrackSurvey survey = surveys.get(track);
        Cluster joined = new Cluster();
        joined.tracks.add(track);
        joined.followed.addAll(indices(survey.followed));
        List<Integer> tied = new ArrayList<>(indices(survey.written));
        for (int node : indices(survey.reordered)) {
            tied.add(firstReordered.computeIfAbsent(nodes.parentOf(node), parent -> node));
        }
        for (int node : tied) {
            Cluster other = clusterOf[node];
            if (other == null) {
                clusterOf[node] = joined;
                joined.members.add(node);
            } else if (!other.equals(joined)) {
                joined = other.members.size() >= joined.members.size() ? absorb(other, joined) : absorb(joined, other);
            }
        }
        indices(survey.removed).forEach(removable::set);
        indices(survey.tinted).forEach(tinted::set);
    }

    private Cluster absorb(Cluster larger, Cluster smaller) {
        smaller.members.forEach(node -> clusterOf[node] = larger);
        larger.members.addAll(smaller.members);
        larger.tracks.addAll(smaller.tracks);
        larger.followed.addAll(smaller.followed);
        return larger;
    }

    private List<Integer> indices(Set<String> ids) {
        return ids.stream().filter(nodes::contains).map(nodes::indexOf).toList();
    }

    private void findNeeds(Cluster cluster) {
        for (int target : cluster.followed) {
            need(cluster, target);
            needRemover(cluster, target);
        }
        for (int member : cluster.members) {
            needRemover(cluster, member);
            for (int above = nodes.parentOf(member);
                    readsInheritedTint(member) && cascades(nodes, above);
                    above = nodes.parentOf(above)) {
                if (tinted.get(above)) {
                    need(cluster, above);
                }
            }
        }
    }

    /** A removed node keeps the tint that it had, and in Axmol a fade on or below a progress node depends on those above it. */
    private boolean readsInheritedTint(int node) {
        return removable.get(node) || (tinted.get(node) && engine.cascadesProgressOpacity() && isWithinProgress(node));
    }

    private boolean isWithinProgress(int node) {
        return node != NodeTree.NONE
                && (nodes.get(node).descriptor().keepsTintToItself() || isWithinProgress(nodes.parentOf(node)));
    }

    /** Depends on the nearest ancestor that is removed. That one's own needs bring in those further up. */
    private void needRemover(Cluster cluster, int node) {
        for (int above = nodes.parentOf(node); above != NodeTree.NONE; above = nodes.parentOf(above)) {
            if (removable.get(above)) {
                need(cluster, above);
                return;
            }
        }
    }

    private void need(Cluster cluster, int node) {
        Cluster needed = clusterOf[node];
        if (needed != null) {
            cluster.needs.add(needed);
        }
    }

    static boolean cascades(NodeTree nodes, int node) {
        return node != NodeTree.NONE
                && (nodes.get(node).get(NodeFields.CASCADE_OPACITY)
                        || nodes.get(node).get(NodeFields.CASCADE_COLOR));
    }

    /** The clusters with all that they depend on, or none if that comes to more than {@code maxTracks}. */
    private static List<Cluster> withContext(List<Cluster> clusters, int maxTracks) {
        List<Cluster> played = new ArrayList<>(clusters);
        Set<Cluster> seen = new HashSet<>(clusters);
        int trackCount = 0;
        for (int next = 0; next < played.size(); next++) {
            trackCount += played.get(next).tracks.size();
            if (trackCount > maxTracks) {
                return List.of();
            }
            for (Cluster needed : played.get(next).needs) {
                if (seen.add(needed)) {
                    played.add(needed);
                }
            }
        }
        return played;
    }

    private GroupPlan group(List<Cluster> recorded, List<Cluster> played) {
        SortedSet<Integer> members = new TreeSet<>();
        recorded.forEach(cluster -> members.addAll(cluster.members));
        SortedSet<Integer> simulated = new TreeSet<>();
        SortedSet<Integer> trackOrder = new TreeSet<>();
        for (Cluster cluster : played) {
            simulated.addAll(cluster.members);
            simulated.addAll(cluster.followed);
            trackOrder.addAll(cluster.tracks);
        }
        // Other ancestors are left out, so that moving a parent records none of its children again.
        for (int member : members) {
            for (int at = member;
                    readsInheritedTint(member)
                            && nodes.parentOf(at) != NodeTree.NONE
                            && (at == member || cascades(nodes, at));
                    at = nodes.parentOf(at)) {
                simulated.add(nodes.parentOf(at));
            }
        }
        return new GroupPlan(List.copyOf(members), List.copyOf(simulated), List.copyOf(trackOrder));
    }
}
