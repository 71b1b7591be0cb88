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
import javafx.scene.canvas.Canvas;
import javafx.scene.paint.Color;

/** Paints a motion path: the line of the real run, a dot for each frame, and the handles. */
final class PathPainter {
    private static final Color LINE = Color.web("#8fb0de");

    private static final Color DOT_RIM = Color.web("#1f5fb8");

    /** Dots that are nearer than this to the one before would only smear into it. */
    private static final double DOT_SPACING = 2.5;

    private PathPainter() {}

    /** Paints the line and the dots, with the stretches of the selected blocks stronger. */
    static void paintRun(GuideCanvas pen, PathView view, Set<Long> selectedBlocks) {
        MotionPath path = view.path();
        List<Vec2> dots = thinned(view, path.dots());
        pen.plainLine(dots, 1.25, LINE);
        for (PathSegment leg : path.legs()) {
            if (selectedBlocks.contains(leg.item().id())) {
                pen.plainLine(thinned(view, path.dotsOf(leg)), 2.5, GuideCanvas.SELECTED);
            }
        }
        Canvas canvas = pen.graphics().getCanvas();
        List<Vec2> shown = dots.stream()
                .filter(dot -> canvas.getLayoutBounds().contains(dot.x(), dot.y()))
                .toList();
        shown.forEach(dot -> pen.disc(dot, 2.1, DOT_RIM));
        shown.forEach(dot -> pen.disc(dot, 1.3, Color.WHITE));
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

    /** Paints the handles, and lights up the one that stands for the same point as {@code active}. */
    static void paintHandles(GuideCanvas pen, PathView view, Set<Long> selectedBlocks, Optional<PathHandle> active) {
        for (PathHandle handle : view.handles()) {
            if (handle.kind() == PathHandle.Kind.CONTROL) {
                pen.plainLine(
                        List.of(view.toPanel().apply(handle.root()), view.placeOf(handle)), 1, GuideCanvas.SELECTED);
            }
        }
        for (PathHandle handle : view.handles()) {
            boolean lit = active.filter(handle::isSameAs).isPresent();
            boolean selected = selectedBlocks.contains(handle.leg().item().id());
            Color border = selected ? Color.WHITE : GuideCanvas.SELECTED;
            Color fill = selected ? GuideCanvas.SELECTED : Color.WHITE;
            paint(
                    pen,
                    handle.kind(),
                    view.placeOf(handle),
                    lit ? Color.WHITE : border,
                    lit ? GuideCanvas.ACTIVE : fill);
        }
    }

    private static void paint(GuideCanvas pen, PathHandle.Kind kind, Vec2 at, Color border, Color fill) {
        switch (kind) {
            case END -> pen.squareKnob(at, 4, border, fill);
            case POINT -> pen.squareKnob(at, 3, border, fill);
            case CONTROL -> pen.roundKnob(at, 4.5, border, fill);
            case APEX, MIDDLE -> {
                pen.shape(diamond(at, 6), border);
                pen.wash(diamond(at, 4), fill);
            }
        }
    }

    private static List<Vec2> diamond(Vec2 at, float reach) {
        return Stream.of(new Vec2(reach, 0), new Vec2(0, reach), new Vec2(-reach, 0), new Vec2(0, -reach))
                .map(at::plus)
                .toList();
    }
}
