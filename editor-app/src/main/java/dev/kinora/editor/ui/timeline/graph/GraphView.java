package dev.kinora.editor.ui.timeline.graph;

import dev.kinora.editor.edit.graph.EaseHandles;
import dev.kinora.editor.edit.graph.GraphCurve;
import dev.kinora.editor.edit.graph.GraphLayout;
import dev.kinora.editor.edit.graph.GraphReader;
import dev.kinora.editor.edit.graph.GraphSegment;
import dev.kinora.editor.edit.graph.GraphSpot;
import dev.kinora.editor.edit.graph.PropertyGraph;
import dev.kinora.editor.edit.graph.ValueRange;
import dev.kinora.editor.edit.graph.ValueRanges;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.state.AsyncQuery;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.state.Signal;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which curves the graph shows, over what values, and which keys are selected. None of it is part of the document. */
final class GraphView {
    static final int MAX_NODES = 8;

    /** Graphs, with the timeline that they were read from. */
    private record Reading(Timeline timeline, List<PropertyGraph> graphs) {}

    final EditorState state;
    final TimelineView time;
    private final AsyncQuery<Reading> readings;
    private final EaseHandles eases = new EaseHandles();
    private final Signal changed = new Signal();
    private final Set<GraphCurve> hidden = new HashSet<>();
    private final ValueRanges ranges = new ValueRanges(eases);
    private Set<GraphSpot.KeyId> selectedKeys = Set.of();
    private Selection followed = Selection.NONE;
    private Reading reading;
    private Property focus = Property.POSITION;
    private Box box = new Box(TimeAxis.LEFT, 0, 0, 0);
    private @Nullable GraphLayout layout;

    GraphView(EditorState state, TimelineView time) {
        this.state = state;
        this.time = time;
        readings = state.preview().question();
        reading = new Reading(state.editing().timeline(), List.of());
        time.changed().listen(this::invalidate);
        time.refitted().listen(() -> {
            if (!state.editing().isDrafting()) {
                fit();
            }
        });
    }

    /** Fires when {@link #layout()} may have changed. */
    Signal changed() {
        return changed;
    }

    private void invalidate() {
        layout = null;
        changed.fire();
    }

    void resize(double width, double height) {
        box = new Box(TimeAxis.LEFT, 0, Math.max(0, width - TimeAxis.LEFT), height);
        invalidate();
    }

    /** Starts again from the selection, as when the graph is opened. */
    void reset() {
        followed = Selection.NONE;
        fit();
    }

    private void fit() {
        ranges.clear();
        invalidate();
    }

    GraphLayout layout() {
        if (layout == null) {
            read();
            Map<GraphCurve, PropertyGraph> shown = shownCurves();
            TimeAxis axis = time.axis();
            Map<Property, ValueRange> spans = ranges.of(
                    shown,
                    axis.time(box.x()),
                    axis.time(box.right()),
                    state.editing().isDrafting());
            layout = new GraphLayout(shown, spans, axis, time.fps(), box, this::handlesOf);
        }
        return layout;
    }

    /** Until slow frames have been played, the last graphs stay. If each move of a drag cancelled them, none would come. */
    private void read() {
        Timeline timeline = state.editing().timeline();
        AnimationFrames frames = state.preview().frames();
        List<String> nodes = nodes().limit(MAX_NODES).toList();
        int first = Math.max(0, time.frameAt(box.x()) - 1);
        int last = time.frameAt(box.right()) + 1;
        boolean dragging = state.editing().isDrafting();
        Function<Work, Reading> job = work -> {
            AnimationFrames played = dragging && work.isPatient() ? frames.apart() : frames;
            GraphReader reader = new GraphReader(timeline, played, first, last, work);
            return new Reading(
                    timeline,
                    nodes.stream().flatMap(node -> reader.read(node).stream()).toList());
        };
        Object key = List.of(frames, nodes, first, last);
        (dragging ? readings.follow(key, job) : readings.ask(key, job)).ifPresent(fresh -> {
            reading = fresh;
            followSelection();
        });
    }

    /** The selected nodes, and any others that their tracks act on. */
    Stream<String> nodes() {
        Timeline timeline = state.editing().timeline();
        Set<String> selected = state.editing().selection().nodes();
        Stream<Container> tracks = selected.stream().limit(MAX_NODES).flatMap(node -> timeline.tracksOf(node).stream());
        return Stream.concat(
                        selected.stream(),
                        tracks.flatMap(track -> withInsides(track.items())).map(Item::node))
                .distinct();
    }

    private static Stream<Item> withInsides(List<Item> items) {
        return items.stream()
                .flatMap(item -> Stream.concat(
                        Stream.of(item), item.inside().stream().flatMap(group -> withInsides(group.items()))));
    }

    /** Whether the keys are those of the document as it is, so that they can be edited. */
    boolean isCurrent() {
        layout();
        return reading.timeline().animation().equals(state.editing().animation())
                && reading.timeline().document().equals(state.editing().document());
    }

    /** Other nodes start with only the properties of their selected blocks, if any. A block that is selected later is shown too. */
    private void followSelection() {
        Selection now = state.editing().selection();
        if (now.equals(followed)) {
            return;
        }
        Timeline timeline = reading.timeline();
        List<Item> blocks = withInsides(timeline.outermost(
                        now.blocks().stream().map(timeline::ownerOf).toList()))
                .toList();
        List<PropertyGraph> chosen = reading.graphs().stream()
                .filter(graph -> blocks.stream()
                        .anyMatch(block ->
                                block.node().equals(graph.node()) && GraphReader.writes(block, graph.property())))
                .toList();
        if (!now.nodes().equals(followed.nodes())) {
            ranges.clear();
            hidden.clear();
            hidden.addAll(chosen.isEmpty() ? List.of() : allCurves());
        }
        chosen.stream()
                .map(PropertyGraph::curves)
                .filter(hidden::containsAll)
                .flatMap(List::stream)
                .toList()
                .forEach(hidden::remove);
        if (!chosen.isEmpty() && chosen.stream().noneMatch(graph -> graph.property() == focus)) {
            focus = chosen.get(0).property();
        }
        selectedKeys = selectedKeys.stream()
                .filter(key -> now.blocks().contains(key.block()))
                .collect(Collectors.toSet());
        followed = now;
    }

    /** The curves that are not hidden, from back to front: the property in focus is last, and X comes after Y. */
    private Map<GraphCurve, PropertyGraph> shownCurves() {
        List<GraphCurve> shown = allCurves().stream().filter(this::isShown).toList();
        if (!shown.isEmpty() && shown.stream().noneMatch(curve -> curve.property() == focus)) {
            focus = shown.get(0).property();
        }
        Map<GraphCurve, PropertyGraph> curves = new LinkedHashMap<>();
        reading.graphs().stream()
                .sorted(Comparator.comparing(graph -> graph.property() == focus))
                .forEach(graph -> graph.curves().stream()
                        .filter(this::isShown)
                        .sorted(Comparator.comparingInt(GraphCurve::component).reversed())
                        .forEach(curve -> curves.put(curve, graph)));
        return curves;
    }

    private Optional<Quad> handlesOf(GraphSegment segment) {
        return Optional.of(segment)
                .filter(block -> block.item().core().writes(focus))
                .map(eases::of);
    }

    /** Zooms or pans the values of every property, which then stay as they are until the view is fitted. */
    void changeRanges(UnaryOperator<ValueRange> change) {
        ranges.change(change);
        invalidate();
    }

    /** The property that the value axis is labelled for, and whose handles show. */
    Property focus() {
        return focus;
    }

    List<GraphCurve> allCurves() {
        return reading.graphs().stream()
                .flatMap(graph -> graph.curves().stream())
                .toList();
    }

    boolean isShown(GraphCurve curve) {
        return !hidden.contains(curve);
    }

    void toggle(GraphCurve curve) {
        if (!hidden.add(curve)) {
            hidden.remove(curve);
            focus = curve.property();
        }
        fit();
    }

    /** Shows one curve alone, or all of them if it is alone already. */
    void showAlone(GraphCurve curve) {
        boolean alone = allCurves().stream().filter(this::isShown).toList().equals(List.of(curve));
        hidden.clear();
        hidden.addAll(alone ? List.of() : allCurves());
        hidden.remove(curve);
        focus = curve.property();
        fit();
    }

    /** The curve that a key stands for: the whole property if all its components move with it. */
    GraphCurve curveOf(GraphSpot.OnKey key) {
        GraphCurve curve = key.curve();
        int components = curve.property() == Property.COLOR ? 3 : 2;
        boolean whole = curve.whole() || layout().stackedWith(key).size() == components;
        return new GraphCurve(curve.node(), curve.property(), curve.component(), whole);
    }

    boolean isSelected(GraphSpot.OnKey key) {
        return selectedKeys.contains(key.id());
    }

    List<GraphSpot.OnKey> selectedKeys() {
        return layout().keys().stream().filter(this::isSelected).toList();
    }

    /** Selects keys and their blocks. The nodes stay selected, so that their curves stay. */
    void selectKeys(Collection<GraphSpot.OnKey> keys) {
        selectedKeys = keys.stream().map(GraphSpot.OnKey::id).collect(Collectors.toSet());
        selectBlocks(keys.stream().map(key -> key.key().segment().id()).toList());
    }

    /** Brings a curve's property into focus, and selects the block at a spot of it. */
    void choose(GraphSpot spot) {
        focusOn(spot.curve());
        selectedKeys = Set.of();
        selectBlocks(spot.segment().map(GraphSegment::id).stream().toList());
    }

    void focusOn(GraphCurve curve) {
        focus = curve.property();
        invalidate();
    }

    private void selectBlocks(List<Long> blocks) {
        state.editing().select(new Selection(state.editing().selection().nodes(), new LinkedHashSet<>(blocks)));
        invalidate();
    }
}
