package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragTarget;
import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.edit.stage.Picking;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Selects the nodes that a box touches. */
public final class BoxDrag extends DraftDrag {
    private final Picking picking;
    private final Set<String> kept;

    BoxDrag(StageView view, boolean adding) {
        super(view.state(), "box");
        picking = view.picking();
        kept = adding ? view.selected() : Set.of();
    }

    @Override
    public String follow(DragTarget aim) {
        Set<String> nodes = new LinkedHashSet<>(kept);
        nodes.addAll(picking.boxed(aim.from(), aim.to()));
        draft.show(draft.base().withSelection(Selection.ofNodes(nodes)));
        return "";
    }

    @Override
    public void paint(GuideCanvas pen, DragTarget aim, Viewport view) {
        List<Vec2> corners = Extent.of(List.of(view.toPanel(aim.from()), view.toPanel(aim.to())))
                .corners();
        pen.wash(corners, GuideCanvas.faded(GuideCanvas.SELECTED, 0.15));
        pen.outline(corners, GuideCanvas.SELECTED);
    }
}
