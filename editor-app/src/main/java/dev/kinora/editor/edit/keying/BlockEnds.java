package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.List;

/** Changes the value on which a block ends. */
public final class BlockEnds {
    private BlockEnds() {}

    /** Whether an item ends on a value that can be changed. */
    public static boolean hasEnd(Item item) {
        ActionSpec core = item.core();
        return core.isComplete()
                && ((core.type().endField().isPresent() && !core.has(Fields.FLIP))
                        || core.type().fixedGoal().isPresent())
                && !item.wrapped().has(Catalog.REVERSE_TIME)
                && !item.container().isUnder(Catalog.REVERSE_TIME);
    }

    /**
     * Changes the end value of a block that {@link #hasEnd} from {@code from} to {@code to}. Unless {@code ripple} is
     * on, a By block that follows is adjusted so that later poses stay where they were.
     */
    public static Timeline move(Timeline timeline, long id, PropertyValue from, PropertyValue to, boolean ripple) {
        Item item = timeline.item(id).orElseThrow();
        Timeline changed =
                timeline.next(ParameterEdits.replacing(timeline.animation(), List.of(withEnd(item.core(), from, to))));
        return ripple ? changed : correctNext(changed, id, from, to);
    }

    /**
     * Adjusts the By block after an item so that it keeps its end value when it starts from {@code to} instead of
     * {@code from}.
     */
    public static Timeline correctNext(Timeline timeline, long id, PropertyValue from, PropertyValue to) {
        Item item = timeline.item(id).orElseThrow();
        List<Item> writers = timeline.writers(item.node(), item.property().orElseThrow());
        return writers.subList(writers.indexOf(item) + 1, writers.size()).stream()
                .filter(next -> !Times.before(next.start(), item.span().passEnd()))
                .findFirst()
                .filter(next -> hasEnd(next) && next.core().type().isRelative())
                .filter(next -> PropertyBlock.loopOf(next) == PropertyBlock.loopOf(item)
                        && next.core().values().derivations().isEmpty())
                .map(next -> List.of(withNewStart(next.core(), from, to)))
                .map(changed -> timeline.next(ParameterEdits.replacing(timeline.animation(), changed)))
                .orElse(timeline);
    }

    private static ActionSpec withEnd(ActionSpec block, PropertyValue from, PropertyValue to) {
        if (block.type().fixedGoal().isPresent()) {
            return to.into(block.withType(Catalog.FADE_TO), Fields.OPACITY);
        } else if (block.is(Catalog.SCALE_BY)) {
            return to.over(from.roundedScale())
                    .map(factor -> factor.where(to.differsFrom(from), PropertyValue.ONE))
                    .map(factor -> scaled(block, factor))
                    .orElseGet(() -> to.into(block.withType(Catalog.SCALE_TO), Fields.SCALE));
        }
        int lastPoint = block.get(Fields.POINTS).size() - 1;
        // Moves add up, so even a To may end elsewhere than it says.
        return block.type().isRelative() || block.writes(Property.POSITION)
                ? shifted(block, to.minus(from).rounded(), lastPoint)
                : withGoal(block, to, to.differsFrom(from));
    }

    /**
     * Sets the touched components of a To block's goal. The others keep their stated value, since the frame may show a
     * time slightly past the block's end.
     */
    private static ActionSpec withGoal(ActionSpec block, PropertyValue goal, PropertyValue touched) {
        Field<?> field = block.type().endField().orElseThrow();
        return goal.where(touched, PropertyValue.of(block.get(field))).into(block, field);
    }

    private static ActionSpec withNewStart(ActionSpec block, PropertyValue from, PropertyValue to) {
        if (block.is(Catalog.SCALE_BY)) {
            return from.roundedScale()
                    .over(to)
                    .map(factor -> factor.where(to.differsFrom(from), PropertyValue.ONE))
                    .map(factor -> scaled(block, factor))
                    .orElseGet(() -> scaled(block, from.roundedScale()).withType(Catalog.SCALE_TO));
        }
        return shifted(block, from.minus(to).rounded(), 1);
    }

    private static ActionSpec scaled(ActionSpec block, PropertyValue factor) {
        return PropertyValue.of(block.get(Fields.SCALE)).times(factor).into(block, Fields.SCALE);
    }

    /** Shifts a block's end and its second control point, or a spline's points from {@code firstPoint} on. */
    private static ActionSpec shifted(ActionSpec block, PropertyValue by, int firstPoint) {
        if (block.has(Fields.POINTS)) {
            List<Vec2> points = new ArrayList<>(block.get(Fields.POINTS));
            points.subList(firstPoint, points.size())
                    .replaceAll(point -> PropertyValue.of(point).plus(by).pair());
            return block.with(Fields.POINTS, List.copyOf(points));
        }
        ActionSpec shifted = shifted(block, block.type().endField().orElseThrow(), by);
        return block.has(Fields.CONTROL2) && block.derivation(Fields.CONTROL2).isEmpty()
                ? shifted(shifted, Fields.CONTROL2, by)
                : shifted;
    }

    private static ActionSpec shifted(ActionSpec block, Field<?> field, PropertyValue by) {
        return PropertyValue.of(block.get(field)).plus(by).into(block, field);
    }
}
