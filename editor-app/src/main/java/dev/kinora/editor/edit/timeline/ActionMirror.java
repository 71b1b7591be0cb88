package dev.kinora.editor.edit.timeline;

import static dev.kinora.internal.spec.Fields.CONTROL1;
import static dev.kinora.internal.spec.Fields.CONTROL2;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.Reversal;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Makes the action that plays a motion backwards. Unlike the engine's {@code reverse()}, it mirrors every curve and
 * handles To actions.
 *
 * @param starts gives the value that each block starts from
 */
record ActionMirror(Function<ActionSpec, Object> starts, DerivedEnds derived) {

    /** Why an action has no opposite, if it has none. */
    static Optional<Edit.Refused> fault(ActionSpec action) {
        if (action.is(Catalog.MOTION)) {
            return Optional.of(Edit.Refused.because("reverse-instance", action.get(Fields.NAME)));
        }
        if (!action.isComplete() || action.is(Trait.CONTROL) || action.is(Trait.ENDLESS)) {
            return Optional.of(Edit.Refused.because("no-reverse", action.type().name()));
        }
        if (action.values().derivations().keySet().stream().anyMatch(field -> cannotMirror(action, field))) {
            return Optional.of(Edit.Refused.because("reverse-parameter"));
        }
        return action.children().stream()
                .flatMap(child -> fault(child).stream())
                .findFirst();
    }

    /** Whether a derived field changes into something that cannot be derived. */
    private static boolean cannotMirror(ActionSpec action, Field<?> field) {
        if (action.has(Fields.FROM) || !Conversion.isValue(action, field)) {
            return false;
        }
        if (!field.equals(action.type().endField().orElseThrow())) {
            return action.type().isRelative();
        }
        return action.type().isRelative()
                && (action.is(Catalog.SCALE_BY)
                        || action.has(CONTROL1)
                        || action.derivation(field)
                                .flatMap(change -> change.scaled(-1))
                                .isEmpty());
    }

    /** The opposite of an action of the timeline that has no {@link #fault}, as new blocks. */
    ActionSpec of(ActionSpec action) {
        return opposite(action).withFreshIds();
    }

    private ActionSpec opposite(ActionSpec action) {
        if (action.is(Catalog.REVERSE_TIME)) {
            return action.get(Fields.ACTION);
        } else if (action.is(Catalog.SEQUENCE)) {
            return action.with(
                    Fields.ACTIONS,
                    Reversal.backwards(action.mapChildren(this::opposite).children()));
        } else if (action.is(Catalog.SPAWN)) {
            double length = Durations.decimal(action);
            return action.mapChildren(lane -> delayed(opposite(lane), length - Durations.decimal(lane)));
        } else if (action.has(Fields.ACTION)) {
            return (action.is(Catalog.EASE) ? mirrored(action) : action).mapChildren(this::opposite);
        }
        return action.writes(Property.POSITION) ? ofPath(action) : ofLeaf(action);
    }

    private static ActionSpec delayed(ActionSpec lane, double wait) {
        if (!Times.before(0, wait)) {
            return lane;
        }
        List<ActionSpec> items = new ArrayList<>();
        items.add(ActionSpec.delay(Times.stored(wait)));
        items.addAll(lane.is(Catalog.SEQUENCE) && !lane.has(Fields.LABEL) ? lane.children() : List.of(lane));
        return ActionSpec.sequence(items);
    }

    private static ActionSpec mirrored(ActionSpec ease) {
        CurveType curve = CurveType.named(ease.get(Fields.CURVE)).orElseThrow();
        Quad p = ease.get(Fields.CURVE_POINTS);
        return switch (curve.direction()) {
            case "In" -> ease.withCurve(curve.family() + "Out");
            case "Out" -> ease.withCurve(curve.family() + "In");
            case "InOut" -> ease;
            default ->
                ease.with(
                        Fields.CURVE_POINTS,
                        curve.name().equals("Bezier")
                                ? flipped(p.d(), p.c(), p.b(), p.a())
                                : flipped(p.c(), p.d(), p.a(), p.b()));
        };
    }

    private static Quad flipped(float a, float b, float c, float d) {
        Vec2 first = PropertyValue.ONE.minus(PropertyValue.of(new Vec2(a, b))).pair();
        Vec2 second = PropertyValue.ONE.minus(PropertyValue.of(new Vec2(c, d))).pair();
        return new Quad(first.x(), first.y(), second.x(), second.y());
    }

    private ActionSpec ofPath(ActionSpec path) {
        PropertyValue origin = path.type().isRelative() ? PropertyValue.statedBy(path) : PropertyValue.ZERO;
        if (path.has(Fields.POINTS)) {
            List<Vec2> points = Reversal.backwards(path.get(Fields.POINTS));
            return path.with(
                    Fields.POINTS,
                    points.stream().map(point -> from(origin, point)).toList());
        } else if (path.has(CONTROL1)) {
            return ofLeaf(path)
                    .with(CONTROL1, from(origin, path.get(CONTROL2)))
                    .with(CONTROL2, from(origin, path.get(CONTROL1)))
                    .derivedBy(CONTROL1, path.derivation(CONTROL2))
                    .derivedBy(CONTROL2, path.derivation(CONTROL1));
        }
        return ofLeaf(path);
    }

    private static Vec2 from(PropertyValue origin, Vec2 point) {
        return PropertyValue.of(point).minus(origin).pair();
    }

    private PropertyValue startOf(ActionSpec leaf) {
        return PropertyValue.of(starts.apply(leaf));
    }

    private ActionSpec ofLeaf(ActionSpec leaf) {
        if (leaf.is(Catalog.SET_TEXT)) {
            return leaf.with(Fields.TEXT, Fields.TEXT.cast(starts.apply(leaf)));
        } else if (leaf.is(Catalog.SET_Z)) {
            return leaf.with(Fields.Z, Fields.Z.cast(starts.apply(leaf)));
        }
        if (leaf.is(Catalog.FADE_IN) || leaf.is(Catalog.FADE_OUT)) {
            PropertyValue start = startOf(leaf);
            return start.x() == (leaf.is(Catalog.FADE_IN) ? 0 : 255)
                    ? leaf.withType(leaf.is(Catalog.FADE_IN) ? Catalog.FADE_OUT : Catalog.FADE_IN)
                    : start.into(leaf.withType(Catalog.FADE_TO), Fields.OPACITY);
        } else if (leaf.is(Catalog.SCALE_BY)) {
            return PropertyValue.ONE
                    .over(PropertyValue.of(leaf.get(Fields.SCALE)))
                    .map(inverse -> inverse.into(leaf, Fields.SCALE))
                    .orElseGet(() -> startOf(leaf).into(leaf.withType(Catalog.SCALE_TO), Fields.SCALE));
        }
        if (leaf.type().endField().isPresent() && !leaf.has(Fields.FROM) && !leaf.has(Fields.FLIP)) {
            PropertyValue back = leaf.type().isRelative()
                    ? PropertyValue.statedBy(leaf).times(-1)
                    : startOf(leaf).rounded();
            Field<?> field = leaf.type().endField().get();
            return back.into(leaf, field)
                    .derivedBy(
                            field,
                            leaf.type().isRelative()
                                    ? leaf.derivation(field).flatMap(change -> change.scaled(-1))
                                    : derived.startOf(leaf));
        }
        try {
            return Reversal.of(leaf);
        } catch (Reversal.RefusedException none) {
            return leaf;
        }
    }
}
