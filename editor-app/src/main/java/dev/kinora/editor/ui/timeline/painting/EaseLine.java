package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.easing.Curve;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.CurveType;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** Draws an ease from the engine's own function, scaled so that its overshoot fits too. */
final class EaseLine {
    private static final int RANGE_SAMPLES = 32;

    private EaseLine() {}

    static void stroke(TimelineCanvas canvas, ActionSpec ease, Box box, Color color) {
        trace(canvas, ease, box);
        canvas.strokePath(1.2, color);
    }

    /** Shades what lies under the curve. */
    static void fill(TimelineCanvas canvas, ActionSpec ease, Box box, Color color) {
        Box shown = canvas.clipped(box);
        trace(canvas, ease, box);
        canvas.graphics().lineTo(shown.right(), box.bottom());
        canvas.graphics().lineTo(shown.x(), box.bottom());
        canvas.fillPath(color);
    }

    private static void trace(TimelineCanvas canvas, ActionSpec ease, Box box) {
        Curve curve = CurveType.curveOf(ease);
        DoubleSummaryStatistics range = IntStream.rangeClosed(0, RANGE_SAMPLES)
                .mapToDouble(i -> curve.apply(i / (float) RANGE_SAMPLES))
                .filter(Double::isFinite)
                .summaryStatistics();
        double low = Math.min(0, range.getMin());
        double high = Math.max(1, range.getMax());
        Box shown = canvas.clipped(box);
        int steps = (int) Math.max(12, Math.min(shown.width() / 3, 120));
        canvas.graphics().beginPath();
        for (int i = 0; i <= steps; i++) {
            double x = shown.x() + shown.width() * i / steps;
            double part = (curve.apply((float) ((x - box.x()) / box.width())) - low) / (high - low);
            if (Double.isFinite(part)) {
                canvas.graphics().lineTo(x, box.bottom() - Math.max(0, Math.min(1, part)) * box.height());
            }
        }
    }
}
