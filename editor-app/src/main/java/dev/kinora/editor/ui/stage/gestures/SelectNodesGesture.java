package dev.kinora.editor.ui.stage.gestures;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.edit.stage.Picking;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.PendingEdit;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Selects the nodes that a box touches. */
public final class SelectNodesGesture extends StageGesture {
    private final PendingEdit edit;
    private final Picking picking;
    private final Set<String> kept;

    SelectNodesGesture(StageView view, Vec2 from, boolean adding) {
        super(view, from, "box");
        edit = own(view.state().editing().begin());
        picking = view.picking();
        kept = adding ? view.selected() : Set.of();
    }

    @Override
    String follow(DragInput input) {
        Set<String> nodes = new LinkedHashSet<>(kept);
        nodes.addAll(picking.inBox(input.from(), input.to()));
        edit.show(edit.base().withSelection(Selection.ofNodes(nodes)));
        return "";
    }

    @Override
    public void paint(GuideCanvas canvas, DragInput input, Viewport viewport) {
        List<Vec2> corners = Extent.of(List.of(viewport.toPanel(input.from()), viewport.toPanel(input.to())))
                .corners();
        canvas.fill(corners, faded(GuideCanvas.SELECTED, 0.15));
        canvas.outline(corners, GuideCanvas.SELECTED);
    }
}
