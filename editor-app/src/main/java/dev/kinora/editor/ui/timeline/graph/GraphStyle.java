package dev.kinora.editor.ui.timeline.graph;

import dev.kinora.editor.edit.graph.GraphCurve;
import dev.kinora.editor.edit.graph.GraphSegment;
import dev.kinora.editor.edit.graph.GraphSpot;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** The names, colours and captions of curves. */
final class GraphStyle {
    private static final Texts TEXT = Texts.of(GraphStyle.class);
    private static final List<Color> CHANNELS =
            List.of(Color.web("#f0565b"), Color.web("#3fb950"), Color.web("#4c8dff"));
    private static final List<String> CHANNEL_NAMES = List.of("R", "G", "B");
    private static final List<String> AXIS_NAMES = List.of("X", "Y");

    private GraphStyle() {}

    static String title(GraphCurve curve) {
        String property = ActionStyle.title(curve.property().field());
        List<String> names = curve.property() == Property.COLOR ? CHANNEL_NAMES : AXIS_NAMES;
        return curve.whole() ? property : property + " " + names.get(curve.component());
    }

    /** The colour of the property's blocks. A second component has a neighbouring hue. */
    static Color color(GraphCurve curve, Theme theme) {
        Color color = curve.property() == Property.COLOR
                ? CHANNELS.get(curve.component())
                : ActionStyle.color(curve.property()).deriveColor(-32.0 * curve.component(), 1, 1, 1);
        return theme == Theme.DARK ? color.interpolate(Color.WHITE, 0.1) : color.interpolate(Color.BLACK, 0.25);
    }

    static String value(Property property, double value) {
        double shown = property == Property.SCALE ? Math.rint(value * 1000) / 1000 : Math.rint(value * 100) / 100;
        return NumberText.format(shown) + (property == Property.ROTATION || property == Property.SKEW ? "°" : "");
    }

    /** A value and its time. It names the node if curves of several are listed. */
    static String point(GraphCurve curve, double value, double time, GraphView view) {
        boolean several =
                view.allCurves().stream().anyMatch(other -> !other.node().equals(curve.node()));
        return TEXT.get(
                "point",
                (several ? curve.node() + "  ·  " : "") + title(curve),
                value(curve.property(), value),
                NumberText.format(time),
                Integer.toString(Times.frameReaching(time, view.time.fps())));
    }

    static String handles(Quad points) {
        return TEXT.get(
                "handles",
                Stream.of(points.a(), points.b(), points.c(), points.d())
                        .map(NumberText::format)
                        .collect(Collectors.joining(", ")));
    }

    /** What is at a spot, with the reason if it cannot be edited. */
    static String caption(GraphSpot spot, GraphView view) {
        if (spot instanceof GraphSpot.OnKey key) {
            return point(view.curveOf(key), key.value(), key.key().time(), view)
                    + key.key()
                            .valueLock()
                            .map(lock -> "\n" + TEXT.get("why.value") + "\n" + why(lock))
                            .orElse("");
        } else if (spot instanceof GraphSpot.OnCurve frame) {
            return point(frame.curve(), frame.value(), frame.frame() / (double) view.time.fps(), view)
                    + remark(frame).map(remark -> "\n" + remark).orElse("");
        }
        return spot.segment()
                .flatMap(GraphSegment::ease)
                .map(ease -> ActionStyle.curveTitle(ease.get(Fields.CURVE)))
                .orElse(TEXT.get("linear"));
    }

    private static Optional<String> remark(GraphSpot.OnCurve spot) {
        return refusal(spot)
                .filter(reason -> spot.segment().isPresent())
                .or(() ->
                        spot.segment().filter(segment -> !segment.hasHandles()).map(path -> TEXT.get("why.path")));
    }

    /** Why no key can be added at a spot. */
    static Optional<String> refusal(GraphSpot.OnCurve spot) {
        if (spot.segment().isEmpty()) {
            return Optional.of(TEXT.get("why.empty"));
        }
        return spot.segment()
                .get()
                .lock()
                .map(GraphStyle::why)
                .or(() -> Optional.of(TEXT.get("why.repeated")).filter(reason -> spot.repeated()));
    }

    static String why(GraphSegment.Lock lock) {
        return TEXT.get("why." + lock.name());
    }
}
