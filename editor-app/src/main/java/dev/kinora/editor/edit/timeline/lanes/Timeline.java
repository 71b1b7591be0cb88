package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One animation of a document, read as lanes and indexed by in-memory id. Every edit starts from one. */
public final class Timeline {
    /** Up to this many changed tracks are searched one by one. With more, the directory is rebuilt. */
    private static final int MAX_UNLISTED = 32;

    private final Document document;
    private final AnimationSpec animation;
    private final Map<Long, TrackIndex> indexes = new LinkedHashMap<>();
    private final List<Container> tracks = new ArrayList<>();
    private final Map<String, List<Container>> tracksByNode = new LinkedHashMap<>();

    /** Which track holds an id, as it was in some earlier timeline. Tracks that have changed since are {@link #unlisted}. */
    private final Map<Long, TrackIndex> directory;

    private final List<TrackIndex> unlisted = new ArrayList<>();
    private double length;

    @SuppressWarnings("ReferenceEquality")
    private Timeline(
            Document document, AnimationSpec animation, Map<Long, TrackIndex> read, Map<Long, TrackIndex> earlier) {
        this.document = document;
        this.animation = animation;
        for (Track track : animation.tracks()) {
            TrackIndex known = read.get(track.id());
            TrackIndex index = known != null && known.root.track() == track ? known : new TrackIndex(track);
            indexes.put(track.id(), index);
            tracks.add(index.root);
            tracksByNode
                    .computeIfAbsent(track.target(), node -> new ArrayList<>(1))
                    .add(index.root);
            length = Math.max(length, index.length);
            if (!index.equals(earlier.get(track.id()))) {
                unlisted.add(index);
            }
        }
        if (unlisted.size() <= MAX_UNLISTED) {
            directory = earlier;
        } else {
            unlisted.clear();
            directory = new HashMap<>();
            indexes.values().forEach(index -> index.listIn(directory));
        }
    }

    public static Timeline of(Document document, AnimationSpec animation) {
        return new Timeline(document, animation, Map.of(), Map.of());
    }

    /** The timeline of a later state, which reads only the tracks that have changed. */
    @SuppressWarnings("ReferenceEquality")
    public Timeline next(Document changed, AnimationSpec changedAnimation) {
        if (changed == document && changedAnimation == animation) {
            return this;
        }
        return new Timeline(changed, changedAnimation, indexes, directory);
    }

    /** The timeline of the same document after an edit of this animation. */
    public Timeline next(AnimationSpec changed) {
        return next(document.updateAnimation(animation.name(), old -> changed), changed);
    }

    private Optional<TrackIndex> holderOf(long id) {
        for (TrackIndex index : unlisted) {
            if (index.holds(id)) {
                return Optional.of(index);
            }
        }
        return Optional.ofNullable(directory.get(id)).filter(index -> index.equals(indexes.get(index.root.id())));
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

    public FrameClock clock() {
        return FrameClock.of(document);
    }

    /** The clock for the items or tracks with these ids. */
    public FrameClock clockFor(Collection<Long> ids) {
        return clock().forTracks(ids.stream()
                .flatMap(id -> holderOf(id).stream())
                .distinct()
                .map(index -> index.root.track()));
    }

    /** The clock for a new block on a node. */
    public FrameClock clockOn(String node) {
        return clock().forTracks(tracksOf(node).stream().map(Container::track));
    }

    /** Where a new block starts on a frame, clear of the blocks of some nodes. */
    public double startOn(int frame, Predicate<String> nodes) {
        return clock().startAfter(
                        clock().timeOf(frame),
                        items().stream().filter(item -> nodes.test(item.node())).mapToDouble(Item::end));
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
        return holderOf(id).map(index -> index.items.get(id));
    }

    /** A track, or the inside of a group. */
    public Optional<Container> container(long id) {
        return holderOf(id).map(index -> index.containers.get(id));
    }

    /** A track's container, for a track's id only. */
    public Optional<Container> track(long id) {
        return container(id).filter(container -> container.group().isEmpty());
    }

    /** The track that holds an item, a wrapper or a group, or that has the id itself. */
    public Optional<Track> trackOf(long id) {
        return holderOf(id).map(index -> index.root.track());
    }

    /** The id of the item or track that shows an action: for a wrapper, the one that has it as a chip. */
    public long ownerOf(long action) {
        return holderOf(action)
                .filter(index -> !index.items.containsKey(action))
                .map(index -> index.owners.get(action))
                .orElse(action);
    }

    /** The wrappers and innermost action of an item, or of a track. */
    public Optional<Wrapped> wrapped(long id) {
        return item(id).map(Item::wrapped)
                .or(() -> track(id).map(root -> Wrapped.peel(root.track().action())));
    }

    /** Every item, in file order. */
    public Collection<Item> items() {
        return itemsOf(index -> true).toList();
    }

    private Stream<Item> itemsOf(Predicate<TrackIndex> wanted) {
        return indexes.values().stream().filter(wanted).flatMap(index -> index.items.values().stream());
    }

    /** The items that write a property of a node, by start time. Of two that start together, the later in the file is last. */
    public List<Item> writers(String node, Property property) {
        return itemsOf(index -> index.nodes.contains(node))
                .filter(item -> item.node().equals(node) && item.property().equals(Optional.of(property)))
                .sorted(Comparator.comparingDouble(Item::start))
                .toList();
    }

    /** The instances whose motions write a property of a node. */
    public List<Item> instancesWriting(String node, Property property) {
        return itemsOf(index -> index.root.track().action().holdsInstances())
                .filter(item ->
                        item.core().link().isPresent() && writes(item.core().played(), item.node(), node, property))
                .toList();
    }

    private static boolean writes(ActionSpec action, String actsOn, String node, Property property) {
        return (action.writes(property) && actsOn.equals(node))
                || action.children().stream()
                        .anyMatch(child -> writes(child, action.nodeWithin(actsOn), node, property));
    }

    /** The items with those ids in file order, less any inside another of them. A track's id stands for its items. */
    public List<Item> outermost(Collection<Long> ids) {
        Set<Long> chosen = new HashSet<>(ids);
        Set<TrackIndex> holders =
                chosen.stream().flatMap(id -> holderOf(id).stream()).collect(Collectors.toSet());
        return itemsOf(holders::contains)
                .filter(item -> isChosen(item, chosen) && !liesInAny(item, chosen))
                .toList();
    }

    private static boolean isChosen(Item item, Set<Long> chosen) {
        return chosen.contains(item.id()) || chosen.contains(item.track().id());
    }

    private static boolean liesInAny(Item item, Set<Long> chosen) {
        Optional<Item> group = item.container().group();
        return group.isPresent() && (isChosen(group.get(), chosen) || liesInAny(group.get(), chosen));
    }
}
