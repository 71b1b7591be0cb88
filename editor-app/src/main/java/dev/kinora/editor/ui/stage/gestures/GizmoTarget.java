package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Tool;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** A handle of the current tool. A click on it still selects the node beneath. */
public record GizmoTarget(StageView view, Gizmo gizmo, Gizmo.Handle handle, SceneTarget beneath)
        implements StageTarget {
    private static final List<Cursor> RESIZE_CURSORS =
            List.of(Cursor.H_RESIZE, Cursor.SE_RESIZE, Cursor.V_RESIZE, Cursor.SW_RESIZE);

    public boolean isCentre() {
        return handle.kind() == Gizmo.Kind.CENTRE || handle.kind() == Gizmo.Kind.ANCHOR;
    }

    /**
     * Whether this wins over a path handle in the same place, where a node often sits. The node's centre wins, unless
     * the node is selected alone, that handle's block is selected too, and Record, which selects each new block, is off.
     */
    boolean winsOver(PathHandle other) {
        boolean blockSelected = handle.kind() == Gizmo.Kind.CENTRE
                && !view.state().posing().recording().get()
                && view.selected().size() == 1
                && view.selectedBlocks().contains(other.segment().id());
        return isCentre() && !blockSelected;
    }

    @Override
    public Cursor cursor() {
        Vec2 ray = handle.at().minus(gizmo.centre());
        return switch (handle.kind()) {
            case CENTRE, ARROW -> Cursor.MOVE;
            case ANCHOR -> Cursor.CROSSHAIR;
            case RING -> Cursor.HAND;
            case STRETCH, CORNER ->
                RESIZE_CURSORS.get(Math.floorMod(Math.round(Math.atan2(ray.y(), ray.x()) / (Math.PI / 4)), 4));
        };
    }

    @Override
    public String hint() {
        boolean lacksAnchor =
                handle.kind() == Gizmo.Kind.CENTRE && view.options().tool() == Tool.ANCHOR;
        return TEXT.get(
                lacksAnchor ? "hint.noAnchor" : "hint." + handle.kind().name().toLowerCase(Locale.ROOT),
                gizmo.dragged().primaryId());
    }

    @Override
    public void click(MouseEvent release) {
        if (beneath.isOnForeground()) {
            beneath.click(release);
        }
    }

    @Override
    public Optional<StageGesture> startDrag(Vec2 from) {
        return view.draggableNodes().map(dragged -> switch (handle.kind()) {
            case CENTRE, ARROW -> new MoveNodesGesture(view, from, dragged, handle.axis());
            case ANCHOR -> new AnchorGesture(view, from, dragged);
            case RING -> new RotateGesture(view, from, dragged);
            case STRETCH, CORNER -> new ScaleGesture(view, from, dragged, handle);
        });
    }
}
