package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.Gizmo;
import dev.kinora.editor.edit.stage.Tool;
import dev.kinora.editor.edit.stage.paths.PathHandle;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** A handle of the tool in hand. A click on it still reaches a node beneath. */
public record GizmoGrip(StageView view, Gizmo gizmo, Gizmo.Handle handle, SceneGrip beneath) implements Grip {
    private static final Texts TEXT = Texts.of(GizmoGrip.class);
    private static final List<Cursor> RESIZE_CURSORS =
            List.of(Cursor.H_RESIZE, Cursor.SE_RESIZE, Cursor.V_RESIZE, Cursor.SW_RESIZE);

    public boolean isCentre() {
        return handle.kind() == Gizmo.Kind.CENTRE || handle.kind() == Gizmo.Kind.ANCHOR;
    }

    /** A node often sits on one of its path's handles. A drag from there takes the node, unless just that block is meant. */
    boolean beats(PathHandle other) {
        boolean blockIsMeant = handle.kind() == Gizmo.Kind.CENTRE
                && view.selected().size() == 1
                && view.state()
                        .editing()
                        .selection()
                        .blocks()
                        .contains(other.leg().item().id());
        return isCentre() && !blockIsMeant;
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
                gizmo.held().leadId());
    }

    @Override
    public void click(MouseEvent release) {
        if (beneath.isOnFigure()) {
            beneath.click(release);
        }
    }

    @Override
    public Optional<Drag> drag() {
        EditorState state = view.state();
        return view.held().map(held -> switch (handle.kind()) {
            case CENTRE, ARROW -> new MoveDrag(state, held, handle.axis());
            case ANCHOR -> new AnchorDrag(state, held);
            case RING -> new RotateDrag(state, held);
            case STRETCH, CORNER -> new ScaleDrag(state, held, handle, view.viewport());
        });
    }
}
