package dev.kinora.internal.check;

import dev.kinora.easing.Curve;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import java.util.List;

/** The range of values that a curve gives for a range of t, found by sampling the engine's own function. */
record CurveShape(float least, float most, boolean turnsBack, boolean finite) {
    private static final int SAMPLES = 128;

    /** Everything that a shape depends on, so that equal curves are sampled once. */
    record Key(String curve, List<Object> settings, float from, float to) {
        static Key of(ActionSpec ease, ProgressRange given) {
            String curve = ease.get(Fields.CURVE);
            List<Object> settings = CurveType.named(curve).stream()
                    .flatMap(type -> type.fields().stream())
                    .<Object>map(ease::get)
                    .toList();
            return new Key(
                    curve, settings, given.undershoots() ? given.least() : 0, given.overshoots() ? given.most() : 1);
        }
    }

    static CurveShape of(Curve curve, float from, float to) {
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        boolean turnsBack = false;
        boolean finite = true;
        for (int sample = 0; sample <= SAMPLES; sample++) {
            float t = curve.apply(from + (to - from) * sample / SAMPLES);
            if (Float.isFinite(t)) {
                turnsBack |= t > 0 && t < Math.min(most, 1) - 0.005f;
                least = Math.min(least, t);
                most = Math.max(most, t);
            } else {
                finite = false;
            }
        }
        return new CurveShape(Math.min(least, 0), Math.max(most, 1), turnsBack, finite);
    }
}
