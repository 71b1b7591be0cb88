package dev.kinora.editor.ui.curves;

import dev.kinora.editor.edit.graph.EaseHandles;
import dev.kinora.editor.edit.keying.BezierFit;
import dev.kinora.editor.ui.kit.fields.CurveEditors;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import java.util.HashMap;
import java.util.Map;

/** The numbers that the picker gives to the curves that take some. One that is not in {@code numbers} has its default. */
record CurveSettings(Map<Field<Float>, Float> numbers, Quad handles, Quad heights) {
    /** The settings for a block with no ease. The custom curve is then a straight line. */
    static final CurveSettings DEFAULT =
            new CurveSettings(Map.of(Fields.RATE, 2f), EaseHandles.LINEAR, new Quad(0, 0.8f, 0.2f, 1));

    /** The ease's own numbers, and defaults for the rest. The custom curve starts as the closest fit to the ease. */
    static CurveSettings of(ActionSpec ease) {
        boolean custom = ease.get(Fields.CURVE).equals(CurveChoice.CUSTOM.name());
        boolean points = ease.isComplete() && ease.has(Fields.CURVE_POINTS);
        Map<Field<Float>, Float> numbers = new HashMap<>(DEFAULT.numbers);
        CurveEditors.WITH_SLIDERS.stream().filter(ease::has).forEach(field -> numbers.put(field, ease.get(field)));
        return new CurveSettings(
                numbers,
                points && custom ? ease.get(Fields.CURVE_POINTS) : fitted(ease),
                points && !custom ? ease.get(Fields.CURVE_POINTS) : DEFAULT.heights);
    }

    private static Quad fitted(ActionSpec ease) {
        return ease.isComplete() ? BezierFit.of(CurveType.curveOf(ease)) : DEFAULT.handles;
    }

    float number(Field<Float> field) {
        return numbers.getOrDefault(field, field.fallback());
    }

    CurveSettings withNumber(Field<Float> field, float number) {
        Map<Field<Float>, Float> changed = new HashMap<>(numbers);
        changed.put(field, number);
        return new CurveSettings(changed, handles, heights);
    }

    CurveSettings withHandles(Quad changed) {
        return new CurveSettings(numbers, changed, heights);
    }

    /** The ease with the numbers that its curve takes. */
    ActionSpec appliedTo(ActionSpec ease) {
        if (ease.fields().contains(Fields.CURVE_POINTS)) {
            return ease.with(
                    Fields.CURVE_POINTS, ease.get(Fields.CURVE).equals(CurveChoice.CUSTOM.name()) ? handles : heights);
        }
        ActionSpec tuned = ease;
        for (Field<Float> field : CurveEditors.WITH_SLIDERS) {
            tuned = ease.fields().contains(field) ? tuned.with(field, number(field)) : tuned;
        }
        return tuned;
    }
}
