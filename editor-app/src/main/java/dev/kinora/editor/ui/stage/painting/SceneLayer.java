package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Drawing;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.StageSpec;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Paints the scene as the game would show it, and dims what lies outside the stage. */
public final class SceneLayer implements ViewportCanvas.Painter {
    private static final double DIMMING = 0.72;

    private final WindowServices window;
    private final StageView view;
    private final BackgroundCache background = new BackgroundCache();

    public SceneLayer(WindowServices window, StageView view) {
        this.window = window;
        this.view = view;
        view.state().playhead().playing().addListener((property, before, now) -> background.forget());
        view.state().opened().listen(background::forget);
    }

    @Override
    public void paint(GraphicsContext graphics, double width, double height) {
        EditorState state = window.state();
        StageSpec stage = state.editing().document().stage();
        Viewport viewport = view.viewport();
        Color well = window.theme().getValue().color(Theme.Role.WELL);
        background.paint(graphics, surface -> {
            surface.draw(DrawItem.rectangle(Matrix.scaling(Math.ceil(width), Math.ceil(height)), Drawing.rgbOf(well)));
            ScenePainter painter = new ScenePainter(state.preview().assets());
            painter.paintBackground(stage, viewport.matrix(), surface);
            OnionSkinPainter ghosts = new OnionSkinPainter(view);
            painter.paint(view.pose(), viewport.matrix(), surface, ghosts::shows, () -> ghosts.paint(painter, surface));
        });

        Vec2 topRight = viewport.toPanel(stage.screen());
        double left = Math.rint(viewport.originX());
        double bottom = Math.rint(viewport.originY());
        double right = Math.rint(topRight.x());
        double top = Math.rint(topRight.y());
        graphics.setFill(well.deriveColor(0, 1, 1, DIMMING));
        graphics.fillRect(0, 0, width, Math.max(0, top));
        graphics.fillRect(0, bottom, width, Math.max(0, height - bottom));
        graphics.fillRect(0, top, Math.max(0, left), bottom - top);
        graphics.fillRect(right, top, Math.max(0, width - right), bottom - top);
        graphics.setStroke(window.theme().getValue().color(Theme.Role.BORDER));
        graphics.strokeRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
    }
}
