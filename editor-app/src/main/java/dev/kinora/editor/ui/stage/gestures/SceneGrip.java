package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.Axis;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.stage.view.Captions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;

/** A node or empty space, at a point of the stage. */
public final class SceneGrip implements Grip {
    private static final Texts TEXT = Texts.of(SceneGrip.class);

    private final StageView view;
    private final Vec2 point;
    private final boolean adding;
    private final Optional<String> figure;
    private final boolean grabsSelection;

    SceneGrip(StageView view, Vec2 point, boolean adding) {
        this.view = view;
        this.point = point;
        this.adding = adding;
        figure = view.picking().figureAt(point);
        grabsSelection = view.picking().grabs(point, view.selected());
    }

    /** Whether there is a node here other than a backdrop. */
    boolean isOnFigure() {
        return figure.isPresent();
    }

    /** A backdrop has no outline, which would show nearly all the time. */
    @Override
    public Optional<String> outlined() {
        return figure;
    }

    private Optional<String> node() {
        return figure.or(() -> view.picking().clicked(point, adding ? Set.of() : view.selected()));
    }

    @Override
    public Cursor cursor() {
        return grabsSelection && !adding ? Cursor.MOVE : Cursor.DEFAULT;
    }

    @Override
    public String hint() {
        String key = figure.isPresent() ? "hint.node" : "hint.backdrop";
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
    public Optional<Drag> drag() {
        if (adding || !(grabsSelection || figure.isPresent())) {
            return Optional.of(new BoxDrag(view, adding));
        }
        if (!grabsSelection) {
            view.state().editing().select(Selection.ofNodes(figure.stream().toList()));
        }
        return view.held().map(held -> new MoveDrag(view.state(), held, Axis.BOTH));
    }
}
