package dev.kinora.editor.ui.timeline.graph;

import dev.kinora.editor.edit.graph.GraphCurve;
import dev.kinora.editor.edit.graph.GraphKey;
import dev.kinora.editor.edit.graph.GraphLayout;
import dev.kinora.editor.edit.graph.GraphSpot;
import dev.kinora.editor.edit.graph.KeyMove;
import dev.kinora.editor.edit.stage.Rounding;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Drags the selected keys in time and value. Shift keeps to one of the two, and Alt suspends snapping. */
final class KeyGesture extends GraphGesture {
    private final GraphSpot.OnKey held;
    private final GraphCurve named;
    private final Pointer press;
    private final GraphLayout layout;
    private final List<GraphSpot.OnKey> keys;
    private final KeyMove move;
    private final Snapping snapping;
    private final double pressTime;

    KeyGesture(GraphView view, GraphSpot.OnKey held, Pointer press) {
        super(view);
        this.held = held;
        this.press = press;
        layout = view.layout();
        named = view.curveOf(held);
        keys = view.selectedKeys();
        move = new KeyMove(base, state.preview().frames(), state.preview().assets());
        snapping = view.time.snapping(
                keys.stream().flatMap(key -> key.key().blocks().stream()).toList());
        pressTime = layout.axis().time(press.x());
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        TimeAxis axis = view.time.axis();
        double right = (axis.time(pointer.x()) - pressTime) * axis.scale();
        double down = pointer.y() - press.y();
        boolean sideways = Math.abs(right) > Math.abs(down);
        boolean keepsTime = (pointer.shift() && !sideways) || (!pointer.alt() && Math.abs(right) <= SNAP_PIXELS);
        boolean keepsValue =
                (pointer.shift() && sideways) || held.key().valueLock().isPresent();

        double wantedTime = Math.max(0, held.key().time() + right / axis.scale());
        Snapping.Snap snap = keepsTime
                ? new Snapping.Snap(held.key().time(), OptionalDouble.empty())
                : pointer.alt() ? Snapping.free(wantedTime) : snapping.snap(wantedTime, 0, axis);
        Optional<Double> level = keepsValue || pointer.alt() ? Optional.empty() : levelNear(held.y() + down);
        double value = keepsValue ? held.value() : level.orElseGet(() -> valueAt(held.y() + down, pointer.alt()));

        Edit result = move.by(
                changes(value - held.value()),
                snap.time() - held.key().time(),
                state.ripple().get());
        show(result);
        double time = held.key().timeIn(state.editing().timeline());
        showOnStage(time);
        DragFeedback feedback =
                DragFeedback.of(result, GraphStyle.point(named, value, time, view) + changedParameters());
        if (Times.same(time, snap.time())) {
            feedback = feedback.with(snap, view.time.layout());
        }
        Property property = held.curve().property();
        if (level.isPresent() && value != held.value()) {
            feedback = feedback.with(DragFeedback.Kind.SNAP, levelLine(layout.y(property, value)));
        }
        // The curves of a long animation follow a moment later.
        return view.isCurrent()
                ? feedback
                : feedback.with(DragFeedback.Kind.FLOATING, new Box(axis.x(time), layout.y(property, value), 0, 0));
    }

    /** The value of a key of the same property near a height, the dragged key's own first. */
    private Optional<Double> levelNear(double y) {
        Stream<GraphSpot.OnKey> others = layout.keys().stream()
                .filter(key -> key.curve().property() == held.curve().property() && !keys.contains(key))
                .sorted(Comparator.comparingDouble(key -> Math.abs(key.y() - y)));
        return Stream.concat(Stream.of(held), others)
                .filter(key -> Math.abs(key.y() - y) <= SNAP_PIXELS)
                .findFirst()
                .map(GraphSpot.OnKey::value);
    }

    private double valueAt(double y, boolean fine) {
        Property property = held.curve().property();
        double step = Rounding.stepAt(layout.pixelsPerUnit(property) * (fine ? 10 : 1));
        double rounded = Math.rint(layout.value(property, y) / step) * step;
        return held.curve().allowed(property.isBytes() ? Math.rint(rounded) : rounded);
    }

    /** Keys of another property have other units, so they move only in time. */
    private Map<GraphKey, PropertyValue> changes(double change) {
        Map<GraphKey, PropertyValue> changes = new LinkedHashMap<>();
        for (GraphSpot.OnKey key : keys) {
            double own = key.curve().property() == held.curve().property() && change != 0
                    ? key.curve().allowed(key.value() + change) - key.value()
                    : 0;
            changes.merge(key.key(), key.curve().mask().times(own), PropertyValue::plus);
        }
        return changes;
    }

    @Override
    protected String undoLabel() {
        return TEXT.get(
                "step.move", keys.stream().map(GraphSpot.OnKey::key).distinct().count());
    }
}
