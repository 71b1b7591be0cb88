package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Aim;
import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Held;
import dev.kinora.editor.edit.stage.Points;
import dev.kinora.editor.edit.stage.Rotation;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.EditorState;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;

/** Turns the held nodes, and shades the angle that they have gone through. */
final class RotateDrag extends PoseDrag {
    private static final int SECTOR_STEPS = 90;

    private final Rotation rotation;

    RotateDrag(EditorState state, Held held) {
        super(state, held, NodeFields.ROTATION);
        rotation = new Rotation(held);
    }

    @Override
    public String follow(Aim aim) {
        Vec2 angle = show(rotation.dragged(aim));
        return TEXT.get(
                "caption.rotate",
                Captions.number(angle.x()),
                (rotation.degrees() > 0 ? "+" : "") + Captions.number(rotation.degrees()));
    }

    @Override
    public void paint(Pen pen, Aim aim, Viewport view) {
        Vec2 centre = view.toPanel(held.anchor());
        double turns = Math.abs(rotation.degrees()) / 360;
        double first = turns > 1 ? Math.floor(turns) / turns : 0;
        List<Vec2> sector = new ArrayList<>(List.of(centre));
        for (int step = 0; step <= SECTOR_STEPS; step++) {
            Vec2 ray = rotation.direction(aim.from(), first + (1 - first) * step / SECTOR_STEPS);
            sector.add(centre.plus(Points.withLength(view.matrix().applyToOffset(ray), Gizmo.ARM)));
        }
        if (turns > 1) {
            pen.disc(centre, Gizmo.ARM, Pen.faded(Pen.ACTIVE, 0.2));
        }
        pen.wash(sector, Pen.faded(Pen.ACTIVE, 0.3));
        pen.dashes(List.of(centre, view.toPanel(aim.to())), Color.WHITE);
    }
}
