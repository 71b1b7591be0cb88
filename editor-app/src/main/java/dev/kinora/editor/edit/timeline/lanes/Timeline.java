package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One animation of a document, read as lanes and indexed by in-memory id. Every edit starts from one. */
public final class Timeline {
    private final Document document;
    private final AnimationSpec animation;
    private final List<Container> tracks = new ArrayList<>();
    private final Map<String, List<Container>> tracksByNode = new LinkedHashMap<>();
    private final Map<Long, Container> containers = new HashMap<>();
    private final Map<Long, Item> items = new LinkedHashMap<>();
    private final Map<Long, Long> owners = new HashMap<>();
    private double length;

    private Timeline(Document document, AnimationSpec animation, Function<Track, Container> reader) {
        this.document = document;
        this.animation = animation;
        for (Track track : animation.tracks()) {
            Container root = reader.apply(track);
            tracks.add(root);
            tracksByNode
                    .computeIfAbsent(track.target(), node -> new ArrayList<>())
                    .add(root);
            index(root);
            root.forEachItem(this::index);
        }
    }

    public static Timeline of(Document document, AnimationSpec animation) {
        return new Timeline(document, animation, Container::of);
    }

    /** The timeline of a later state, which reads only the tracks that have changed. */
    @SuppressWarnings("ReferenceEquality")
    public Timeline next(Document changed, AnimationSpec changedAnimation) {
        if (changed == document && changedAnimation == animation) {
            return this;
        }
        return new Timeline(changed, changedAnimation, track -> {
            Container known = containers.get(track.id());
            return known != null && known.track() == track ? known : Container.of(track);
        });
    }

    /** The timeline of the same document after an edit of this animation. */
    public Timeline next(AnimationSpec changed) {
        return next(document.updateAnimation(animation.name(), old -> changed), changed);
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
        length = Math.max(length, item.end());
        item.wrapped().wrappers().forEach(wrapper -> owners.put(wrapper.id(), item.id()));
        item.inside().ifPresent(this::index);
    }

    public Document document() {
        return document;
    }

    public AnimationSpec animation() {
        return animation;
    }

    public float fps() {
        return document.stage().fps();
    }

    /** Where the last counted pass of anything ends. What is endless counts once. */
    public double length() {
        return length;
    }

    /** The tracks in file order. */
    public List<Container> tracks() {
        return Collections.unmodifiableList(tracks);
    }

    public List<Container> tracksOf(String node) {
        return Collections.unmodifiableList(tracksByNode.getOrDefault(node, List.of()));
    }

    /** The ids that tracks name, whether or not the document has such nodes. */
    public Set<String> targets() {
        return Collections.unmodifiableSet(tracksByNode.keySet());
    }

    public Optional<Item> item(long id) {
        return Optional.ofNullable(items.get(id));
    }

    /** A track, or the inside of a group. */
    public Optional<Container> container(long id) {
        return Optional.ofNullable(containers.get(id));
    }

    /** A track's container, for a track's id only. */
    public Optional<Container> track(long id) {
        return container(id).filter(container -> container.group().isEmpty());
    }

    /** The id of the item or track that shows an action: for a wrapper, the one that has it as a chip. */
    public long ownerOf(long action) {
        return items.containsKey(action) ? action : owners.getOrDefault(action, action);
    }

    /** The wrappers and innermost action of an item, or of a track. */
    public Optional<Wrapped> wrapped(long id) {
        return item(id).map(Item::wrapped)
                .or(() -> track(id).map(root -> Wrapped.peel(root.track().action())));
    }

    /** Every item, in file order. */
    public Collection<Item> items() {
        return Collections.unmodifiableCollection(items.values());
    }

    /** The items that write a property of a node, by start time. Of two that start together, the later in the file is last. */
    public List<Item> writers(String node, Property property) {
        return items.values().stream()
                .filter(item -> item.node().equals(node) && item.property().equals(Optional.of(property)))
                .sorted(Comparator.comparingDouble(Item::start))
                .toList();
    }

    /** The items with those ids in file order, less any inside another of them. A track's id stands for its items. */
    public List<Item> outermost(Collection<Long> ids) {
        Set<Long> chosen = new HashSet<>(ids);
        return items.values().stream()
                .filter(item -> chosen.contains(item.id())
                        || (item.container().group().isEmpty()
                                && chosen.contains(item.track().id())))
                .filter(item -> !liesInAny(item, chosen))
                .toList();
    }

    private static boolean liesInAny(Item item, Set<Long> chosen) {
        return item.container()
                .group()
                .filter(group -> chosen.contains(group.id())
                        || chosen.contains(group.track().id())
                        || liesInAny(group, chosen))
                .isPresent();
    }
}
