package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** A node or empty space, at a point of the stage. */
public final class SceneTarget implements StageTarget {
    private final StageView view;
    private final Vec2 point;
    private final boolean adding;
    private final Optional<String> foreground;
    private final boolean dragsSelection;

    SceneTarget(StageView view, Vec2 point, boolean adding) {
        this.view = view;
        this.point = point;
        this.adding = adding;
        foreground = view.picking().foregroundAt(point);
        dragsSelection = view.picking().dragsSelection(point, view.selected());
    }

    /** Whether there is a node here other than a backdrop. */
    boolean isOnForeground() {
        return foreground.isPresent();
    }

    /** A backdrop is not outlined, because the pointer is over it nearly all the time. */
    @Override
    public Optional<String> outlined() {
        return foreground;
    }

    private Optional<String> node() {
        return foreground.or(() -> view.picking().clicked(point, adding ? Set.of() : view.selected()));
    }

    @Override
    public Cursor cursor() {
        return dragsSelection && !adding ? Cursor.MOVE : Cursor.DEFAULT;
    }

    @Override
    public String hint() {
        String key = foreground.isPresent() ? "hint.node" : "hint.backdrop";
        return node().map(id -> TEXT.get(key, id, Captions.SHORTCUT))
                .orElseGet(() -> TEXT.get("hint.space", Captions.SHORTCUT));
    }

    @Override
    public void click(MouseEvent release) {
        Set<String> nodes = new LinkedHashSet<>(adding || release.isShiftDown() ? view.selected() : Set.of());
        node().filter(id -> !nodes.remove(id)).ifPresent(nodes::add);
        view.state().editing().select(Selection.ofNodes(nodes));
    }

    @Override
    public Optional<StageGesture> startDrag(Vec2 from) {
        if (adding || !(dragsSelection || foreground.isPresent())) {
            return Optional.of(new SelectNodesGesture(view, from, adding));
        }
        if (!dragsSelection) {
            view.state().editing().select(Selection.ofNodes(foreground.stream().toList()));
        }
        return view.draggableNodes().map(dragged -> new MoveNodesGesture(view, from, dragged, Axis.BOTH));
    }
}
