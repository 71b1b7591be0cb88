package dev.kinora.editor.ui.stage.gestures;

import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.ui.kit.gestures.EditGesture;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.stage.gestures.StagePointer.Dragging;
import dev.kinora.editor.ui.stage.view.GuideCanvas;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.util.Optional;

/** A drag on the stage. It is created at the first move, since a click is its {@link StageTarget}'s to handle. */
public abstract class StageGesture extends EditGesture<Optional<Dragging>> {
    static final Texts TEXT = Texts.of(StageGesture.class);

    final StageView view;
    private final Vec2 from;
    private final String key;

    /**
     * @param from where the press was, on the stage
     * @param key the end of the bundle keys of the hint and the undo label
     */
    StageGesture(StageView view, Vec2 from, String key) {
        this.view = view;
        this.from = from;
        this.key = key;
    }

    /** Shows what a release would give now, and returns the caption for the pointer, or the empty string. */
    abstract String follow(DragInput input);

    /** Paints this gesture's own guides. */
    public void paint(GuideCanvas canvas, DragInput input, Viewport viewport) {}

    @Override
    public final Optional<Dragging> drag(Pointer pointer) {
        Viewport viewport = view.viewport();
        double grid = view.options().snap.get() ? view.options().gridSize.get() : 0;
        DragInput input = new DragInput(
                from, viewport.toStage(pointer.point()), viewport.zoom(), pointer.shift(), pointer.alt(), grid);
        String caption = follow(input);
        view.state().hint().set(TEXT.get("drag." + key));
        return Optional.of(new Dragging(this, input, caption));
    }

    @Override
    protected String undoLabel() {
        return TEXT.get("step." + key);
    }
}
