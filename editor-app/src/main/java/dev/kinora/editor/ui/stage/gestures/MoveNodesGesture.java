package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Translation;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;

/** Moves the selected nodes. */
final class MoveNodesGesture extends PoseGesture {
    private static final double GUIDE_PIXELS = 4000;

    private final Axis axis;

    MoveNodesGesture(StageView view, Vec2 from, DraggedNodes dragged, Axis axis) {
        super(view, from, dragged, NodeFields.POSITION);
        this.axis = axis;
    }

    @Override
    String follow(DragInput input) {
        Vec2 position = show(Translation.byDrag(dragged, axis, input));
        Vec2 offset = position.minus(dragged.pose().position(dragged.primary()));
        return TEXT.get("caption.move", Captions.pair(position), Captions.pair(offset));
    }

    @Override
    public void paint(GuideCanvas canvas, DragInput input, Viewport viewport) {
        Axis constrained = input.constrainedAxis(axis, dragged.parentSpace());
        if (constrained != Axis.BOTH) {
            Vec2 start = viewport.toPanel(dragged.anchor());
            Vec2 halfLine = PlaneGeometry.withLength(
                    viewport.matrix().times(dragged.parentSpace()).applyToOffset(constrained.unit()), GUIDE_PIXELS);
            canvas.hairline(List.of(start.minus(halfLine), start.plus(halfLine)), GuideCanvas.colorOf(constrained));
        }
    }
}
