package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Aim;
import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.Held;
import dev.kinora.editor.edit.stage.Points;
import dev.kinora.editor.edit.stage.Translation;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.EditorState;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;

/** Moves the held nodes. */
final class MoveDrag extends PoseDrag {
    private static final double GUIDE_PIXELS = 4000;

    private final Axis axis;

    MoveDrag(EditorState state, Held held, Axis axis) {
        super(state, held, NodeFields.POSITION);
        this.axis = axis;
    }

    @Override
    public String follow(Aim aim) {
        Vec2 position = show(Translation.dragged(held, axis, aim));
        return TEXT.get(
                "caption.move",
                Captions.pair(position),
                Captions.pair(position.minus(held.pose().position(held.lead()))));
    }

    @Override
    public void paint(Pen pen, Aim aim, Viewport view) {
        Axis kept = aim.keptTo(axis, held.space());
        if (kept != Axis.BOTH) {
            Vec2 start = view.toPanel(held.anchor());
            Vec2 reach = Points.withLength(view.matrix().times(held.space()).applyToOffset(kept.unit()), GUIDE_PIXELS);
            pen.hairline(List.of(start.minus(reach), start.plus(reach)), Pen.colorOf(kept));
        }
    }
}
