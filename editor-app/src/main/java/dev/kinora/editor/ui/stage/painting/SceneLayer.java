package dev.kinora.editor.ui.stage.painting;

import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.paint.DrawList;
import dev.kinora.editor.paint.PixelBox;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.ui.kit.Drawing;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.StageSpec;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/**
 * Shows the scene as the game would, and dims what lies outside the work area. Without a graphics card, all of it is painted in
 * software. With one, a canvas draws what lies above the last particle or blend that a canvas lacks.
 */
public final class SceneLayer extends Pane {
    private static final double DIMMING = 0.72;

    private final boolean accelerated = Platform.isSupported(ConditionalFeature.SCENE3D);
    private final WindowServices window;
    private final StageView view;
    private final SoftwareLayer software;
    private final Canvas canvas = new Canvas();
    private final PixelImages images = new PixelImages();
    private double pixelScale = 1;

    /** It is a layout root, so asking it for a layout schedules a repaint and disturbs nothing else. */
    public SceneLayer(Region surface, WindowServices window, StageView view) {
        this.window = window;
        this.view = view;
        software = new SoftwareLayer(view.state().preview().question());
        setManaged(false);
        canvas.setManaged(false);
        getChildren().addAll(software, canvas);
        surface.layoutBoundsProperty().subscribe(size -> resize(size.getWidth(), size.getHeight()));
        view.changed().listen(this::requestLayout);
        view.state().playhead().playing().subscribe(this::requestLayout);
        window.theme().addListener((theme, before, now) -> requestLayout());
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::renderScaleXProperty)
                .orElse(1)
                .subscribe(scale -> {
                    pixelScale = scale.doubleValue();
                    requestLayout();
                });
    }

    @Override
    protected void layoutChildren() {
        PixelBox size =
                new PixelBox(0, 0, (int) Math.ceil(getWidth() * pixelScale), (int) Math.ceil(getHeight() * pixelScale));
        List<DrawItem<Picture>> items = drawList(size);
        int inSoftware = items.size();
        while (accelerated
                && inSoftware > 0
                && CanvasSurface.canDraw(items.get(inSoftware - 1).blend())) {
            inSoftware--;
        }
        software.setVisible(inSoftware > 0);
        if (inSoftware > 0) {
            boolean playing = view.state().playhead().playing().get();
            software.show(items.subList(0, inSoftware), size, pixelScale, playing);
        }
        // Without a graphics card, even clearing a hidden canvas would take a fifth of a frame's time.
        if (accelerated) {
            paintOnCanvas(items.subList(inSoftware, items.size()));
        }
    }

    private void paintOnCanvas(List<DrawItem<Picture>> items) {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        Assets assets = view.state().preview().assets();
        ViewportCanvas.repaint(
                canvas, graphics -> new CanvasSurface(graphics, assets, images, 1 / pixelScale).drawAll(items));
    }

    /** All that shows, in the screen's own pixels. */
    private List<DrawItem<Picture>> drawList(PixelBox size) {
        StageSpec stage = view.state().editing().document().stage();
        Matrix toPixels =
                Matrix.scaling(pixelScale, pixelScale).times(view.viewport().matrix());
        Rgb well = colorOf(Theme.Role.WELL);
        DrawList list = new DrawList();
        list.draw(fill(size, well, 1));
        ScenePainter painter = new ScenePainter(view.state().preview().assets());
        painter.paintBackground(stage, toPixels, list);
        OnionSkinPainter ghosts = new OnionSkinPainter(view);
        painter.paint(view.pose(), toPixels, list, ghosts::shows, () -> ghosts.paint(painter, toPixels, list));

        int edge = Math.max(1, (int) pixelScale);
        PixelBox inner = boxOf(new Extent(Vec2.ZERO, stage.screen()), toPixels);
        PixelBox border =
                new PixelBox(inner.left() - edge, inner.top() - edge, inner.right() + edge, inner.bottom() + edge);
        around(boxOf(view.workArea(), toPixels), size).forEach(part -> list.draw(fill(part, well, DIMMING)));
        around(inner, border.within(size)).forEach(part -> list.draw(fill(part, colorOf(Theme.Role.BORDER), 1)));
        return list.items();
    }

    private static PixelBox boxOf(Extent area, Matrix toPixels) {
        Vec2 bottomLeft = toPixels.apply(area.low());
        Vec2 topRight = toPixels.apply(area.high());
        return new PixelBox(
                Math.round(bottomLeft.x()),
                Math.round(topRight.y()),
                Math.round(topRight.x()),
                Math.round(bottomLeft.y()));
    }

    /** The parts of {@code outer} that lie above, below, left and right of {@code inner}. */
    private static Stream<PixelBox> around(PixelBox inner, PixelBox outer) {
        return Stream.of(
                        new PixelBox(outer.left(), outer.top(), outer.right(), inner.top()),
                        new PixelBox(outer.left(), inner.bottom(), outer.right(), outer.bottom()),
                        new PixelBox(outer.left(), inner.top(), inner.left(), inner.bottom()),
                        new PixelBox(inner.right(), inner.top(), outer.right(), inner.bottom()))
                .map(outer::within)
                .filter(part -> !part.isEmpty());
    }

    private Rgb colorOf(Theme.Role role) {
        return Drawing.rgbOf(window.theme().getValue().color(role));
    }

    private static DrawItem<Picture> fill(PixelBox box, Rgb color, double alpha) {
        Matrix matrix = new Matrix(box.width(), 0, 0, box.height(), box.left(), box.top());
        return new DrawItem<>(matrix, null, false, color, alpha, Blend.NORMAL, List.of());
    }
}
