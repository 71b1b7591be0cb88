package dev.kinora.editor.ui.stage.painting;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import javafx.scene.paint.Color;

/** Paints a tool's handles. */
final class GizmoPainter {
    private static final double ARM_GAP = 9;
    private static final double ARROW_LENGTH = 12;
    private static final float ARROW_WIDTH = 0.42f;

    private GizmoPainter() {}

    /** Paints all handles, and highlights the one that is {@code active}, even if it has moved in a drag. */
    static void paint(GuideCanvas canvas, Gizmo gizmo, Optional<Gizmo.Handle> active) {
        for (Gizmo.Handle handle : gizmo.handles()) {
            boolean highlighted = active.filter(other -> other.kind() == handle.kind()
                            && other.axis() == handle.axis()
                            && (handle.kind() != Gizmo.Kind.CORNER || other.equals(handle)))
                    .isPresent();
            paint(canvas, gizmo.centre(), handle, highlighted);
        }
    }

    private static void paint(GuideCanvas canvas, Vec2 exactCentre, Gizmo.Handle handle, boolean highlighted) {
        Color color = highlighted ? GuideCanvas.ACTIVE : GuideCanvas.colorOf(handle.axis());
        Vec2 centre = new Vec2(Math.round(exactCentre.x()), Math.round(exactCentre.y()));
        Vec2 arm = handle.at().minus(exactCentre);
        Vec2 tip = centre.plus(arm);
        Vec2 armStart = centre.plus(PlaneGeometry.withLength(arm, ARM_GAP));
        switch (handle.kind()) {
            case CENTRE -> canvas.roundKnob(centre, 5, Color.WHITE, color);
            case ANCHOR -> {
                canvas.ring(GuideCanvas.pixelCentre(exactCentre), 6, 2, color);
                canvas.cross(exactCentre, 11, highlighted ? color : Color.WHITE);
            }
            case ARROW -> {
                Vec2 head = PlaneGeometry.withLength(arm, ARROW_LENGTH);
                Vec2 headStart = tip.minus(head.times(0.6f));
                Vec2 side = new Vec2(-head.y(), head.x()).times(ARROW_WIDTH);
                canvas.line(List.of(armStart, headStart), 2, color);
                canvas.shape(List.of(headStart.plus(head), headStart.plus(side), headStart.minus(side)), color);
            }
            case RING -> {
                canvas.ring(centre, Gizmo.ARM_LENGTH, 2, color);
                canvas.line(List.of(armStart, tip), 1, faded(color, 0.8));
                canvas.roundKnob(tip, 5, color, Color.WHITE);
            }
            case STRETCH -> paintScaleArm(canvas, armStart, tip, handle.axis(), color);
            case CORNER -> canvas.squareKnob(handle.at(), 3, color, highlighted ? color : Color.WHITE);
        }
    }

    private static void paintScaleArm(GuideCanvas canvas, Vec2 armStart, Vec2 tip, Axis axis, Color color) {
        canvas.line(List.of(armStart, tip), axis == Axis.BOTH ? 1 : 2, color);
        Vec2 along = PlaneGeometry.withLength(tip.minus(armStart), axis == Axis.BOTH ? 4.5 : 5);
        Vec2 across = new Vec2(-along.y(), along.x());
        List<Vec2> corners = List.of(
                along.plus(across), along.minus(across), along.plus(across).negated(), across.minus(along));
        canvas.shape(corners.stream().map(tip::plus).toList(), color);
    }
}
