package dev.kinora.editor.state;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjLongConsumer;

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
        forEachBlock(animation, (track, id) -> {
            if (wanted.contains(id)) {
                owners.add(track.target());
            }
        });
        return new Selection(owners.isEmpty() ? nodes : owners, wanted);
    }

    /** This selection less whatever the document and the animation no longer have. */
    Selection within(Document document, AnimationSpec animation) {
        Set<String> keptNodes = new LinkedHashSet<>(nodes);
        keptNodes.removeIf(id -> !document.nodes().contains(id));
        Set<Long> keptBlocks = new LinkedHashSet<>(blocks);
        if (!blocks.isEmpty()) {
            Set<Long> gone = new HashSet<>(blocks);
            forEachBlock(animation, (track, id) -> gone.remove(id));
            keptBlocks.removeAll(gone);
        }
        return new Selection(keptNodes, keptBlocks);
    }

    private static void forEachBlock(AnimationSpec animation, ObjLongConsumer<Track> visitor) {
        for (Track track : animation.tracks()) {
            visitor.accept(track, track.id());
            track.action().forEach(action -> visitor.accept(track, action.id()));
        }
    }
}
