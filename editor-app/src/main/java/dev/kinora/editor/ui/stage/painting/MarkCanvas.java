package dev.kinora.editor.ui.stage.painting;

import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.paint.PixelBox;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.ui.stage.view.GuideMark;
import dev.kinora.engine.Vec2;
import java.util.List;
import javafx.scene.canvas.Canvas;

/**
 * A canvas that is no larger than its marks, and is repainted only when they change. JavaFX draws all that lies beneath a
 * changed canvas again, and without a graphics card even its clear pixels cost time.
 */
final class MarkCanvas extends Canvas {
    /** Its edges lie on multiples of this, which are whole pixels at any scale of the screen and seldom change in a drag. */
    private static final int STEP = 20;

    private List<GuideMark> shown = List.of();
    private PixelBox shownPanel = new PixelBox(0, 0, 0, 0);

    MarkCanvas() {
        setManaged(false);
    }

    void show(List<GuideMark> marks, PixelBox panel) {
        if (marks.equals(shown) && panel.equals(shownPanel)) {
            return;
        }
        shown = marks;
        shownPanel = panel;
        PixelBox box = reachOf(marks).within(panel);
        setVisible(!box.isEmpty());
        if (box.isEmpty()) {
            return;
        }
        setTranslateX(box.left());
        setTranslateY(box.top());
        setWidth(box.width());
        setHeight(box.height());
        ViewportCanvas.repaint(this, graphics -> {
            graphics.translate(-box.left(), -box.top());
            marks.forEach(mark -> mark.draw(graphics));
        });
    }

    private static PixelBox reachOf(List<GuideMark> marks) {
        return marks.stream()
                .flatMap(mark -> mark.points().stream()
                        .filter(PlaneGeometry::isFinite)
                        .map(point -> around(point, mark.width() + 1)))
                .reduce(PixelBox::joined)
                .orElse(new PixelBox(0, 0, 0, 0));
    }

    private static PixelBox around(Vec2 point, double margin) {
        return new PixelBox(
                (int) (Math.floor((point.x() - margin) / STEP) * STEP),
                (int) (Math.floor((point.y() - margin) / STEP) * STEP),
                (int) (Math.ceil((point.x() + margin) / STEP) * STEP),
                (int) (Math.ceil((point.y() + margin) / STEP) * STEP));
    }
}
