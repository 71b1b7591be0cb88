package dev.kinora.editor.ui.stage.painting;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** Paints a tool's handles. */
final class GizmoPainter {
    private static final double ARM_GAP = 9;
    private static final double ARROW_LENGTH = 12;
    private static final float ARROW_WIDTH = 0.42f;

    private GizmoPainter() {}

    /** Paints all handles, and lights up the one of the same kind and axis as {@code active}: of corners, the very one. */
    static void paint(GuideCanvas pen, Gizmo gizmo, Optional<Gizmo.Handle> active) {
        for (Gizmo.Handle handle : gizmo.handles()) {
            boolean lit = active.filter(other -> other.kind() == handle.kind()
                            && other.axis() == handle.axis()
                            && (handle.kind() != Gizmo.Kind.CORNER || other.equals(handle)))
                    .isPresent();
            paint(pen, gizmo.centre(), handle, lit ? GuideCanvas.ACTIVE : GuideCanvas.colorOf(handle.axis()), lit);
        }
    }

    private static void paint(GuideCanvas pen, Vec2 exactCentre, Gizmo.Handle handle, Color color, boolean lit) {
        Vec2 centre = new Vec2(Math.round(exactCentre.x()), Math.round(exactCentre.y()));
        Vec2 ray = handle.at().minus(exactCentre);
        Vec2 tip = centre.plus(ray);
        Vec2 root = centre.plus(PlaneGeometry.withLength(ray, ARM_GAP));
        switch (handle.kind()) {
            case CENTRE -> pen.roundKnob(centre, 5, Color.WHITE, color);
            case ANCHOR -> {
                pen.ring(GuideCanvas.sharp(exactCentre), 6, 2, color);
                pen.cross(exactCentre, 11, lit ? color : Color.WHITE);
            }
            case ARROW -> {
                Vec2 head = PlaneGeometry.withLength(ray, ARROW_LENGTH);
                Vec2 neck = tip.minus(head.times(0.6f));
                Vec2 side = new Vec2(-head.y(), head.x()).times(ARROW_WIDTH);
                pen.line(List.of(root, neck), 2, color);
                pen.shape(List.of(neck.plus(head), neck.plus(side), neck.minus(side)), color);
            }
            case RING -> {
                pen.ring(centre, Gizmo.ARM, 2, color);
                pen.line(List.of(root, tip), 1, GuideCanvas.faded(color, 0.8));
                pen.roundKnob(tip, 5, color, Color.WHITE);
            }
            case STRETCH -> stretch(pen, root, tip, handle.axis(), color);
            case CORNER -> pen.squareKnob(handle.at(), 3, color, lit ? color : Color.WHITE);
        }
    }

    private static void stretch(GuideCanvas pen, Vec2 root, Vec2 tip, Axis axis, Color color) {
        pen.line(List.of(root, tip), axis == Axis.BOTH ? 1 : 2, color);
        Vec2 along = PlaneGeometry.withLength(tip.minus(root), axis == Axis.BOTH ? 4.5 : 5);
        Vec2 across = new Vec2(-along.y(), along.x());
        pen.shape(
                Stream.of(
                                along.plus(across),
                                along.minus(across),
                                along.plus(across).negated(),
                                across.minus(along))
                        .map(tip::plus)
                        .toList(),
                color);
    }
}
