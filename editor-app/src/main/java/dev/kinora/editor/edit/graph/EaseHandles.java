package dev.kinora.editor.edit.graph;

import dev.kinora.editor.edit.keying.BezierFit;
import dev.kinora.editor.edit.stage.Rounding;
import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A block's ease as the two handles of a {@code CubicBezier}. */
public final class EaseHandles {
    /** The handles of a straight line. */
    public static final Quad LINEAR = new Quad(0.33f, 0.33f, 0.67f, 0.67f);

    private static final String CUSTOM = "CubicBezier";

    /** Fitting a named curve takes too long to repeat for each repaint. */
    private final Map<ActionSpec, Quad> fitted = new HashMap<>();

    /** The handles of a segment's Custom curve, or of the one that is nearest to its present curve. */
    public Quad of(GraphSegment segment) {
        return segment.ease()
                .map(ease -> ease.get(Fields.CURVE).equals(CUSTOM)
                        ? ease.get(Fields.CURVE_POINTS)
                        : fitted.computeIfAbsent(ease, named -> BezierFit.of(CurveType.curveOf(named))))
                .orElse(LINEAR);
    }

    /** Gives a block a Custom curve in place of the one that it has. */
    public static Edit set(Timeline timeline, long block, Quad handles) {
        ActionSpec ease = ActionSpec.of(Catalog.EASE).withCurve(CUSTOM).with(Fields.CURVE_POINTS, handles);
        return WrapperEdits.setEase(timeline, List.of(block), ease);
    }

    /**
     * The handles with one of them at a time and a value. It stays within the block's time, and within what every
     * component can hold, since an opacity or a colour that overshoots wraps round.
     */
    public static Quad moved(
            Quad handles, boolean second, GraphCurve curve, GraphSegment segment, double time, double value) {
        double x = Math.max(0, Math.min(1, (time - segment.start()) / (segment.end() - segment.start())));
        double from = curve.of(segment.from());
        double y = (value - from) / (curve.of(segment.to()) - from);
        for (int component = 0; curve.property().isBytes() && component < 3; component++) {
            GraphCurve each = new GraphCurve(curve.node(), curve.property(), component, false);
            double start = each.of(segment.from());
            double travel = each.of(segment.to()) - start;
            y = travel == 0 ? y : (each.allowed(start + y * travel) - start) / travel;
        }
        float roundX = Rounding.toStep(x, 0.01);
        // Rounded towards the block's own values, so that a limit holds.
        float roundY =
                (float) ((y > 1 ? Math.floor(y * 100 + 1e-6) : y < 0 ? Math.ceil(y * 100 - 1e-6) : Math.rint(y * 100))
                                / 100)
                        + 0f;
        return second
                ? new Quad(handles.a(), handles.b(), roundX, roundY)
                : new Quad(roundX, roundY, handles.c(), handles.d());
    }
}
