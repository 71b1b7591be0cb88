package dev.kinora.editor.formats.studio.source;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The timelines of one node, each sorted by frame. Both generations of the format read into the same names. */
public final class NodeKeys {
    /** The {@code Property} for each {@code FrameType} of files up to version 2.0. */
    private static final Map<String, String> OLD_NAMES = Map.ofEntries(
            Map.entry("PositionFrame", "Position"),
            Map.entry("ScaleFrame", "Scale"),
            Map.entry("RotationSkewFrame", "RotationSkew"),
            Map.entry("AnchorPointFrame", "AnchorPoint"),
            Map.entry("VisibleFrame", "VisibleForFrame"),
            Map.entry("ColorFrame", "CColor"),
            Map.entry("AlphaFrame", "Alpha"),
            Map.entry("ZOrderFrame", "ZOrder"),
            Map.entry("TextureFrame", "FileData"),
            Map.entry("EventFrame", "FrameEvent"),
            Map.entry("InnerActionFrame", "ActionValue"));

    /** A note to report for each node that has these keys. */
    private record PendingNote(StudioElement at, String code, String property) {}

    public final StudioElement source;
    public final Map<TweenedProperty, List<StudioKey<PropertyValue>>> tweened = new EnumMap<>(TweenedProperty.class);
    public final List<StudioKey<Boolean>> visibility = new ArrayList<>();
    public final List<StudioKey<StudioResource>> pictures = new ArrayList<>();
    public final List<StudioKey<String>> events = new ArrayList<>();
    public final List<StudioKey<Vec2>> anchors = new ArrayList<>();
    public final List<StudioKey<Integer>> zOrders = new ArrayList<>();
    public final List<StudioKey<BlendFactors>> blends = new ArrayList<>();
    public final List<StudioKey<InnerAction>> innerActions = new ArrayList<>();
    private final Set<String> properties = new HashSet<>();
    private final List<PendingNote> pendingNotes = new ArrayList<>();
    private int count;

    /** Starts with no keys. {@code source} is the place of notes that are about all of them. */
    public NodeKeys(StudioElement source) {
        this.source = source;
    }

    void read(StudioElement timeline) {
        String type = timeline.text("FrameType");
        boolean old = timeline.text("Property").isEmpty();
        String property = old ? OLD_NAMES.getOrDefault(type, type) : timeline.text("Property");
        count += timeline.children().size();
        if (property.isEmpty()) {
            pendingNotes.add(new PendingNote(timeline, "unnamed-timeline", property));
            return;
        }
        if (!properties.add(property)) {
            pendingNotes.add(new PendingNote(timeline, "twin-timeline", property));
        }
        if (timeline.children().stream().anyMatch(key -> key.frame("FrameIndex") < 0)) {
            pendingNotes.add(new PendingNote(timeline, "negative-frame", property));
        }
        switch (property) {
            case "Position" -> tween(TweenedProperty.POSITION, timeline, key -> PropertyValue.ofFloats(key.point()));
            case "Scale" -> tween(TweenedProperty.SCALE, timeline, key -> PropertyValue.ofFloats(key.point()));
            case "RotationSkew" ->
                tween(TweenedProperty.ROTATION, timeline, key -> PropertyValue.ofFloats(key.point()));
            case "Alpha" -> tween(TweenedProperty.OPACITY, timeline, key -> PropertyValue.of(key.channel("Value", 0)));
            case "CColor" -> {
                tween(
                        TweenedProperty.COLOR,
                        timeline,
                        key -> PropertyValue.of(key.child("Color").color(0)));
                if (old && !properties.contains("Alpha")) {
                    tween(TweenedProperty.OPACITY, timeline, key -> PropertyValue.of(key.channel("Alpha", 0)));
                }
            }
            case "VisibleForFrame" -> replace(visibility, timeline, key -> key.flag("Value", true));
            case "FileData" -> replace(pictures, timeline, key -> StudioResource.of(key.child("TextureFile")));
            case "FrameEvent" -> replace(events, timeline, key -> key.text("Value"));
            case "AnchorPoint" -> replace(anchors, timeline, StudioElement::point);
            case "ZOrder" -> replace(zOrders, timeline, key -> key.integer("Value", 0));
            case "BlendFunc" -> replace(blends, timeline, BlendFactors::of);
            case "ActionValue" -> replace(innerActions, timeline, InnerAction::of);
            default -> pendingNotes.add(new PendingNote(timeline, "unknown-timeline", property));
        }
    }

    private void tween(TweenedProperty property, StudioElement timeline, Function<StudioElement, PropertyValue> value) {
        List<StudioKey<PropertyValue>> keys = keys(timeline, value);
        if (!keys.isEmpty()) {
            tweened.put(property, keys);
        }
        keys.stream()
                .filter(key -> !KeyEasing.isKnown(key.source()))
                .forEach(key -> pendingNotes.add(new PendingNote(key.source(), "unknown-easing", "" + key.frame())));
    }

    private static <V> void replace(List<StudioKey<V>> keys, StudioElement timeline, Function<StudioElement, V> value) {
        keys.clear();
        keys.addAll(keys(timeline, value));
    }

    private static <V> List<StudioKey<V>> keys(StudioElement timeline, Function<StudioElement, V> value) {
        return timeline.children().stream()
                .map(key -> new StudioKey<>(key.frame("FrameIndex"), value.apply(key), key))
                .filter(key -> key.frame() >= 0)
                .sorted(Comparator.comparingInt(StudioKey::frame))
                .toList();
    }

    /** Reports what was odd in the timelines as a fault of the node with that id. */
    public void report(String node, StudioNotes notes) {
        pendingNotes.forEach(note -> notes.add(node, note.at(), note.code(), note.property()));
    }

    /** The keys that change something: those that differ from a neighbour, and named events. */
    public Stream<StudioKey<?>> changes() {
        List<List<? extends StudioKey<?>>> timelines = new ArrayList<>(tweened.values());
        timelines.addAll(List.of(visibility, pictures, innerActions));
        Stream<StudioKey<?>> named =
                events.stream().filter(key -> !key.value().isEmpty()).map(key -> key);
        return Stream.concat(named, timelines.stream().flatMap(NodeKeys::changesOf));
    }

    /** The keys that differ from the one before, and also the key at which a tween starts. */
    private static Stream<StudioKey<?>> changesOf(List<? extends StudioKey<?>> keys) {
        return IntStream.range(0, keys.size())
                .filter(i ->
                        differ(keys, i - 1) || (differ(keys, i) && keys.get(i).value() instanceof PropertyValue))
                .mapToObj(keys::get);
    }

    private static boolean differ(List<? extends StudioKey<?>> keys, int earlier) {
        return earlier >= 0
                && earlier + 1 < keys.size()
                && !keys.get(earlier).value().equals(keys.get(earlier + 1).value());
    }

    public int count() {
        return count;
    }
}
