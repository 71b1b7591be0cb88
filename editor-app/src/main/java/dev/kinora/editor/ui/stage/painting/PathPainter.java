package dev.kinora.editor.ui.stage.painting;

import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.paths.MotionPath;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.edit.stage.paths.PathSegment;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.paint.Color;

/** Paints a motion path: its line as the engine plays it, a dot for each frame, and the handles. */
final class PathPainter {
    private static final Color LINE = Color.web("#8fb0de");

    private static final Color DOT_RIM = Color.web("#1f5fb8");

    /** A dot is left out if it is fewer pixels than this from the one before. */
    private static final double DOT_SPACING = 2.5;

    private PathPainter() {}

    /** Paints the line, and the dots within bounds. The parts that belong to selected blocks are thicker. */
    static void paintLine(GuideCanvas canvas, PathView view, Set<Long> selectedBlocks, Bounds bounds) {
        MotionPath path = view.path();
        List<Vec2> dots = thinned(view, path.dots());
        canvas.plainLine(dots, 1.25, LINE);
        for (PathSegment segment : path.segments()) {
            if (selectedBlocks.contains(segment.id())) {
                canvas.plainLine(thinned(view, path.dotsOf(segment)), 2.5, GuideCanvas.SELECTED);
            }
        }
        List<Vec2> shown =
                dots.stream().filter(dot -> bounds.contains(dot.x(), dot.y())).toList();
        shown.forEach(dot -> canvas.disc(dot, 2.1, DOT_RIM));
        shown.forEach(dot -> canvas.disc(dot, 1.3, Color.WHITE));
    }

    private static List<Vec2> thinned(PathView view, List<Vec2> dots) {
        List<Vec2> kept = new ArrayList<>();
        for (Vec2 dot : dots) {
            Vec2 at = view.toPanel().apply(dot);
            if (kept.isEmpty() || !(PlaneGeometry.distance(at, kept.get(kept.size() - 1)) < DOT_SPACING)) {
                kept.add(at);
            }
        }
        return kept;
    }

    /** Paints the handles, and highlights the one for the same point as {@code active}. */
    static void paintHandles(GuideCanvas canvas, PathView view, Set<Long> selectedBlocks, Optional<PathHandle> active) {
        for (PathHandle handle : view.handles()) {
            if (handle.kind() == PathHandle.Kind.CONTROL) {
                canvas.plainLine(
                        List.of(view.toPanel().apply(handle.attachedEnd()), view.placeOf(handle)),
                        1,
                        GuideCanvas.SELECTED);
            }
        }
        for (PathHandle handle : view.handles()) {
            boolean highlighted = active.filter(handle::isSameAs).isPresent();
            boolean selected = selectedBlocks.contains(handle.segment().id());
            Color border = selected || highlighted ? Color.WHITE : GuideCanvas.SELECTED;
            Color fill = selected ? GuideCanvas.SELECTED : Color.WHITE;
            paint(canvas, handle.kind(), view.placeOf(handle), border, highlighted ? GuideCanvas.ACTIVE : fill);
        }
    }

    private static void paint(GuideCanvas canvas, PathHandle.Kind kind, Vec2 at, Color border, Color fill) {
        switch (kind) {
            case END -> canvas.squareKnob(at, 4, border, fill);
            case POINT -> canvas.squareKnob(at, 3, border, fill);
            case CONTROL -> canvas.roundKnob(at, 4.5, border, fill);
            case APEX, MIDDLE -> {
                canvas.shape(diamond(at, 6), border);
                canvas.fill(diamond(at, 4), fill);
            }
        }
    }

    private static List<Vec2> diamond(Vec2 at, float radius) {
        return Stream.of(new Vec2(radius, 0), new Vec2(0, radius), new Vec2(-radius, 0), new Vec2(0, -radius))
                .map(at::plus)
                .toList();
    }
}
