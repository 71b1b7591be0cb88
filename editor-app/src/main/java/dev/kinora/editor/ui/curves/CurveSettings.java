package dev.kinora.editor.ui.curves;

import dev.kinora.editor.edit.keying.BezierFit;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;

/** The numbers that the picker gives to the curves that take some. */
record CurveSettings(float rate, float period, Quad handles, Quad heights) {
    /** The settings for a block with no ease. The custom curve is then a straight line. */
    static final CurveSettings DEFAULT = new CurveSettings(
            2, Fields.PERIOD.fallback(), new Quad(0.33f, 0.33f, 0.67f, 0.67f), new Quad(0, 0.8f, 0.2f, 1));

    /** The ease's own numbers, and defaults for the rest. The custom curve starts as the closest fit to the ease. */
    static CurveSettings of(ActionSpec ease) {
        boolean custom = ease.get(Fields.CURVE).equals(CurveChoice.CUSTOM.name());
        boolean points = ease.isComplete() && ease.has(Fields.CURVE_POINTS);
        return new CurveSettings(
                ease.has(Fields.RATE) ? ease.get(Fields.RATE) : DEFAULT.rate,
                ease.get(Fields.PERIOD),
                points && custom ? ease.get(Fields.CURVE_POINTS) : fitted(ease),
                points && !custom ? ease.get(Fields.CURVE_POINTS) : DEFAULT.heights);
    }

    private static Quad fitted(ActionSpec ease) {
        return ease.isComplete() ? BezierFit.of(CurveType.curveOf(ease)) : DEFAULT.handles;
    }

    CurveSettings withRate(float changed) {
        return new CurveSettings(changed, period, handles, heights);
    }

    CurveSettings withPeriod(float changed) {
        return new CurveSettings(rate, changed, handles, heights);
    }

    CurveSettings withHandles(Quad changed) {
        return new CurveSettings(rate, period, changed, heights);
    }

    ActionSpec appliedTo(ActionSpec ease, Field<?> field) {
        if (field.equals(Fields.CURVE_POINTS)) {
            return ease.with(
                    Fields.CURVE_POINTS, ease.get(Fields.CURVE).equals(CurveChoice.CUSTOM.name()) ? handles : heights);
        }
        return field.equals(Fields.RATE) ? ease.with(Fields.RATE, rate) : ease.with(Fields.PERIOD, period);
    }
}
