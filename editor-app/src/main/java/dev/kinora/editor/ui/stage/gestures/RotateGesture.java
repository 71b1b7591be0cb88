package dev.kinora.editor.ui.stage.gestures;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Rotation;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;

/** Rotates the selected nodes, and shades the angle that they have turned through. */
final class RotateGesture extends PoseGesture {
    private static final int SECTOR_STEPS = 90;

    private final Rotation rotation;

    RotateGesture(StageView view, Vec2 from, DraggedNodes dragged) {
        super(view, from, dragged, NodeFields.ROTATION);
        rotation = new Rotation(dragged);
    }

    @Override
    String follow(DragInput input) {
        Vec2 angle = show(rotation.byDrag(input));
        String change = (rotation.degrees() > 0 ? "+" : "") + Captions.number(rotation.degrees());
        return TEXT.get("caption.rotate", Captions.number(angle.x()), change);
    }

    @Override
    public void paint(GuideCanvas canvas, DragInput input, Viewport viewport) {
        Vec2 centre = viewport.toPanel(dragged.anchor());
        double turns = Math.abs(rotation.degrees()) / 360;
        double first = turns > 1 ? Math.floor(turns) / turns : 0;
        List<Vec2> sector = new ArrayList<>(List.of(centre));
        for (int step = 0; step <= SECTOR_STEPS; step++) {
            Vec2 ray = rotation.direction(input.from(), first + (1 - first) * step / SECTOR_STEPS);
            sector.add(centre.plus(PlaneGeometry.withLength(viewport.matrix().applyToOffset(ray), Gizmo.ARM_LENGTH)));
        }
        if (turns > 1) {
            canvas.disc(centre, Gizmo.ARM_LENGTH, faded(GuideCanvas.ACTIVE, 0.2));
        }
        canvas.fill(sector, faded(GuideCanvas.ACTIVE, 0.3));
        canvas.dashes(List.of(centre, viewport.toPanel(input.to())), Color.WHITE);
    }
}
