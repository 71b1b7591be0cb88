package dev.kinora.editor.edit.graph;

import dev.kinora.easing.Curve;
import dev.kinora.easing.Curves;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.keying.BezierFit;
import dev.kinora.editor.edit.keying.BlockEnds;
import dev.kinora.editor.edit.timeline.Deletion;
import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.Splitting;
import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Quad;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Adds a key inside a block, and removes one. */
public final class KeyEdits {
    /** How far the halves of an eased block may stray from its curve, as a fraction of its travel. */
    private static final double CURVE_TOLERANCE = 0.01;

    private static final int CHECKS = 32;

    private KeyEdits() {}

    /** Splits a block at a frame, and selects the first half. Each half of an eased one gets its part of the curve. */
    public static Edit add(Timeline timeline, GraphSegment segment, int frame, Assets assets, Work work) {
        List<Long> first = List.of(segment.id());
        Optional<ActionSpec> ease = segment.ease().filter(any -> segment.hasHandles());
        Edit linear =
                ease.isPresent() ? WrapperEdits.clearEase(timeline, first) : new Edit.Done(timeline.animation(), first);
        return linear.then(timeline, (plain, selection) -> Splitting.split(plain, first, frame, assets, work))
                .then(
                        timeline,
                        (split, second) -> ease.map(
                                        whole -> eased(split, segment, second.get(0), CurveType.curveOf(whole)))
                                .orElse(new Edit.Done(split.animation(), first)));
    }

    private static Edit eased(Timeline split, GraphSegment segment, long second, Curve curve) {
        float share =
                (float) (split.item(segment.id()).orElseThrow().span().pass() / (segment.end() - segment.start()));
        Optional<Quad> before = part(curve, 0, share);
        Optional<Quad> after = part(curve, share, 1);
        if (before.isEmpty() || after.isEmpty()) {
            return Edit.Refused.because("split-eased");
        }
        PropertyValue onLine = segment.from().towards(segment.to(), share);
        PropertyValue onCurve =
                segment.from().towards(segment.to(), curve.apply(share)).roundedScale();
        Timeline moved = BlockEnds.move(split, segment.id(), onLine, onCurve, false);
        return EaseHandles.set(moved, second, after.get())
                .then(moved, (now, selection) -> EaseHandles.set(now, segment.id(), before.get()));
    }

    /** The handles that play a part of a curve, if any do. */
    private static Optional<Quad> part(Curve curve, float start, float end) {
        float from = curve.apply(start);
        float rise = curve.apply(end) - from;
        Curve part = time -> (curve.apply(start + time * (end - start)) - from) / rise;
        Quad handles = BezierFit.of(part);
        Curve fit = Curves.cubicBezier(handles.a(), handles.b(), handles.c(), handles.d());
        boolean close = IntStream.range(1, CHECKS)
                .mapToObj(step -> step / (float) CHECKS)
                .allMatch(time -> Math.abs((fit.apply(time) - part.apply(time)) * rise) <= CURVE_TOLERANCE);
        return Optional.of(handles).filter(any -> close);
    }

    /** Deletes the block that ends on a key. The next block keeps its end, and takes over the time if it follows at once. */
    public static Edit remove(Timeline timeline, GraphKey key) {
        GraphSegment gone = key.segment();
        List<Item> lane = gone.item().lane().items();
        Optional<GraphSegment> successor = key.starting()
                .filter(next -> !gone.isMarker() && lane.indexOf(next.item()) == lane.indexOf(gone.item()) + 1);
        Timeline corrected = BlockEnds.correctNext(timeline, gone.id(), gone.to(), gone.from());
        return Deletion.delete(corrected, List.of(gone.id()), false)
                .then(
                        corrected,
                        (now, selection) -> successor
                                .map(next -> Resizing.dragStart(now, next.id(), gone.start()))
                                .orElse(new Edit.Done(now.animation(), List.of())));
    }
}
