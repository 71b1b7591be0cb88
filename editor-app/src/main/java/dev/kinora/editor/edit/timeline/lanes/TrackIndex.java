package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.document.Track;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * One track read as lanes, with all that it holds by in-memory id. Timelines that have the same track object share it.
 */
final class TrackIndex {
    final Container root;
    final Map<Long, Container> containers = new HashMap<>();

    /** In file order. */
    final Map<Long, Item> items = new LinkedHashMap<>();

    /** For an action that is no item, the item or container that shows it. */
    final Map<Long, Long> owners = new HashMap<>();

    /** The nodes that the items act on. */
    final Set<String> nodes = new HashSet<>();

    double length;

    TrackIndex(Track track) {
        root = Container.of(track);
        index(root);
        root.forEachItem(this::index);
    }

    private void index(Container container) {
        containers.put(container.id(), container);
        length = Math.max(length, container.span().end());
        container.wrapped().wrappers().forEach(wrapper -> owners.put(wrapper.id(), container.id()));
        owners.put(container.wrapped().core().id(), container.id());
        container.lanes().forEach(lane -> owners.put(lane.action().id(), container.id()));
    }

    private void index(Item item) {
        items.put(item.id(), item);
        nodes.add(item.node());
        length = Math.max(length, item.end());
        item.wrapped().wrappers().forEach(wrapper -> owners.put(wrapper.id(), item.id()));
        if (item.core().link().isPresent()) {
            item.core().played().forEach(block -> owners.put(block.id(), item.id()));
        }
        item.inside().ifPresent(this::index);
    }

    boolean holds(Long id) {
        return items.containsKey(id) || containers.containsKey(id) || owners.containsKey(id);
    }

    /** Adds this to a directory under every id that it holds. */
    void listIn(Map<Long, TrackIndex> directory) {
        containers.keySet().forEach(id -> directory.put(id, this));
        items.keySet().forEach(id -> directory.put(id, this));
        owners.keySet().forEach(id -> directory.put(id, this));
    }
}
