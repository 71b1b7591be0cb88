package dev.kinora.editor.state;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What is selected. It holds ids, never paths, so it outlives edits.
 *
 * @param nodes node ids, in the order in which they were picked
 * @param blocks in-memory ids of timeline items (their innermost action), wrapper chips or tracks
 */
public record Selection(Set<String> nodes, Set<Long> blocks) {
    public static final Selection NONE = new Selection(Set.of(), Set.of());

    public Selection {
        nodes = Collections.unmodifiableSet(new LinkedHashSet<>(nodes));
        blocks = Collections.unmodifiableSet(new LinkedHashSet<>(blocks));
    }

    public static Selection ofNodes(Collection<String> nodes) {
        return new Selection(new LinkedHashSet<>(nodes), Set.of());
    }

    public static Selection ofNode(String node) {
        return ofNodes(List.of(node));
    }

    /** These blocks, with the nodes whose tracks hold them. With no blocks, the selected nodes stay. */
    public Selection withBlocks(Collection<Long> ids, AnimationSpec animation) {
        Set<Long> wanted = new LinkedHashSet<>(ids);
        Set<String> owners = new LinkedHashSet<>();
        find(new HashSet<>(ids), animation).stream()
                .forEach(place -> owners.add(animation.tracks().get(place).target()));
        return new Selection(owners.isEmpty() ? nodes : owners, wanted);
    }

    /** This selection without the nodes and blocks that no longer exist. */
    Selection within(Document document, AnimationSpec animation) {
        Set<Long> gone = new HashSet<>(blocks);
        find(gone, animation);
        if (gone.isEmpty() && nodes.stream().allMatch(document.nodes()::contains)) {
            return this;
        }
        Set<String> keptNodes = new LinkedHashSet<>(nodes);
        keptNodes.removeIf(id -> !document.nodes().contains(id));
        Set<Long> keptBlocks = new LinkedHashSet<>(blocks);
        keptBlocks.removeAll(gone);
        return new Selection(keptNodes, keptBlocks);
    }

    /** Removes the ids that the animation has from {@code sought}, and returns the indices of their tracks. */
    private BitSet find(Set<Long> sought, AnimationSpec animation) {
        BitSet holders = new BitSet();
        List<Track> tracks = animation.tracks();
        // The selected nodes' tracks are searched first, since they usually hold all the ids.
        for (boolean ofSelected : List.of(true, false)) {
            for (int place = 0; place < tracks.size() && !sought.isEmpty(); place++) {
                Track track = tracks.get(place);
                if (nodes.contains(track.target()) == ofSelected) {
                    int before = sought.size();
                    sought.remove(track.id());
                    track.action().forEach(action -> sought.remove(action.id()));
                    holders.set(place, sought.size() < before);
                }
            }
        }
        return holders;
    }
}
