package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Translation;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;

/** Moves the held nodes. */
final class MoveDrag extends PoseDrag {
    private static final double GUIDE_PIXELS = 4000;

    private final Axis axis;

    MoveDrag(EditorState state, DraggedNodes held, Axis axis) {
        super(state, held, NodeFields.POSITION);
        this.axis = axis;
    }

    @Override
    public String follow(DragTarget aim) {
        Vec2 position = show(Translation.dragged(held, axis, aim));
        return TEXT.get(
                "caption.move",
                Captions.pair(position),
                Captions.pair(position.minus(held.pose().position(held.lead()))));
    }

    @Override
    public void paint(GuideCanvas pen, DragTarget aim, Viewport view) {
        Axis kept = aim.keptTo(axis, held.space());
        if (kept != Axis.BOTH) {
            Vec2 start = view.toPanel(held.anchor());
            Vec2 reach = PlaneGeometry.withLength(
                    view.matrix().times(held.space()).applyToOffset(kept.unit()), GUIDE_PIXELS);
            pen.hairline(List.of(start.minus(reach), start.plus(reach)), GuideCanvas.colorOf(kept));
        }
    }
}
