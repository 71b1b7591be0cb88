package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Rotation;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;

/** Turns the held nodes, and shades the angle that they have gone through. */
final class RotateDrag extends PoseDrag {
    private static final int SECTOR_STEPS = 90;

    private final Rotation rotation;

    RotateDrag(EditorState state, DraggedNodes held) {
        super(state, held, NodeFields.ROTATION);
        rotation = new Rotation(held);
    }

    @Override
    public String follow(DragTarget aim) {
        Vec2 angle = show(rotation.dragged(aim));
        return TEXT.get(
                "caption.rotate",
                Captions.number(angle.x()),
                (rotation.degrees() > 0 ? "+" : "") + Captions.number(rotation.degrees()));
    }

    @Override
    public void paint(GuideCanvas pen, DragTarget aim, Viewport view) {
        Vec2 centre = view.toPanel(held.anchor());
        double turns = Math.abs(rotation.degrees()) / 360;
        double first = turns > 1 ? Math.floor(turns) / turns : 0;
        List<Vec2> sector = new ArrayList<>(List.of(centre));
        for (int step = 0; step <= SECTOR_STEPS; step++) {
            Vec2 ray = rotation.direction(aim.from(), first + (1 - first) * step / SECTOR_STEPS);
            sector.add(centre.plus(PlaneGeometry.withLength(view.matrix().applyToOffset(ray), Gizmo.ARM)));
        }
        if (turns > 1) {
            pen.disc(centre, Gizmo.ARM, GuideCanvas.faded(GuideCanvas.ACTIVE, 0.2));
        }
        pen.wash(sector, GuideCanvas.faded(GuideCanvas.ACTIVE, 0.3));
        pen.dashes(List.of(centre, view.toPanel(aim.to())), Color.WHITE);
    }
}
