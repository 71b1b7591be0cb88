package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.edit.stage.Viewport;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.StageSpec;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Paints the scene as the game would show it, and dims what lies outside the stage. */
public final class SceneLayer implements ViewportCanvas.Painter {
    private static final double DIMMING = 0.72;

    private final WindowServices shell;
    private final StageView shown;
    private final BackgroundCache backcloth = new BackgroundCache();

    public SceneLayer(WindowServices shell, StageView shown) {
        this.shell = shell;
        this.shown = shown;
        shown.state().playhead().playing().addListener((property, before, now) -> backcloth.forget());
        shown.state().opened().listen(backcloth::forget);
    }

    @Override
    public void paint(GraphicsContext graphics, double width, double height) {
        EditorState state = shell.state();
        StageSpec stage = state.editing().document().stage();
        Viewport view = shown.viewport();
        Color well = shell.theme().getValue().color(Theme.Role.WELL);
        backcloth.paint(graphics, surface -> {
            surface.draw(DrawItem.rectangle(Matrix.scaling(Math.ceil(width), Math.ceil(height)), rgbOf(well)));
            ScenePainter painter = new ScenePainter(state.preview().assets());
            painter.paintBackground(stage, view.matrix(), surface);
            OnionSkinPainter ghosts = new OnionSkinPainter(shown);
            painter.paint(shown.pose(), view.matrix(), surface, ghosts::shows, () -> ghosts.paint(painter, surface));
        });

        Vec2 topRight = view.toPanel(stage.size());
        double left = Math.rint(view.originX());
        double bottom = Math.rint(view.originY());
        double right = Math.rint(topRight.x());
        double top = Math.rint(topRight.y());
        graphics.setFill(well.deriveColor(0, 1, 1, DIMMING));
        graphics.fillRect(0, 0, width, Math.max(0, top));
        graphics.fillRect(0, bottom, width, Math.max(0, height - bottom));
        graphics.fillRect(0, top, Math.max(0, left), bottom - top);
        graphics.fillRect(right, top, Math.max(0, width - right), bottom - top);
        graphics.setStroke(shell.theme().getValue().color(Theme.Role.BORDER));
        graphics.strokeRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
    }

    private static Rgb rgbOf(Color color) {
        return new Rgb((int) Math.round(color.getRed() * 255), (int) Math.round(color.getGreen() * 255), (int)
                Math.round(color.getBlue() * 255));
    }
}
