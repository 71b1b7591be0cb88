package dev.kinora.editor.ui.kit;

import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A canvas that is always as large as the space it is given, and repaints at most once a pulse and only when asked. */
public final class ViewportCanvas extends Region {
    /** Paints the whole of a cleared canvas. */
    @FunctionalInterface
    public interface Painter {
        void paint(GraphicsContext graphics, double width, double height);
    }

    private final Canvas canvas = new Canvas();
    private final Painter painter;
    private final RepaintTrigger trigger = new RepaintTrigger();

    /** Unmanaged, and so a layout root: asking it for a layout schedules a repaint and disturbs nothing else. */
    private final class RepaintTrigger extends Pane {
        @Override
        protected void layoutChildren() {
            paint();
        }
    }

    public ViewportCanvas(Painter painter) {
        this.painter = painter;
        canvas.setManaged(false);
        trigger.setManaged(false);
        trigger.getChildren().add(canvas);
        getChildren().add(trigger);
        setMinSize(0, 0);
    }

    public void repaint() {
        trigger.requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            trigger.resize(getWidth(), getHeight());
        }
    }

    private void paint() {
        repaint(canvas, graphics -> painter.paint(graphics, canvas.getWidth(), canvas.getHeight()));
    }

    /** Clears any canvas and paints on it. The painting may leave the context's state changed. */
    public static void repaint(Canvas canvas, Consumer<GraphicsContext> painting) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        // Only a full clear, with no transform or clip, lets the canvas drop its queued commands.
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.save();
        try {
            painting.accept(graphics);
        } finally {
            graphics.restore();
        }
    }
}
