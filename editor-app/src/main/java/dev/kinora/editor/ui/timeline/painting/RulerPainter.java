package dev.kinora.editor.ui.timeline.painting;

import static dev.kinora.editor.ui.kit.Drawing.faded;

import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.editor.ui.timeline.painting.TimelineCanvas.Face;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import javafx.scene.paint.Color;

/** Paints the ruler with its Rest slot and loop range, and the grid lines below it. */
final class RulerPainter extends PartPainter {
    private static final Texts TEXT = Texts.of(RulerPainter.class);

    private final TimeAxis axis;
    private final boolean looping;

    RulerPainter(PartPainter parent) {
        super(parent);
        axis = layout.axis();
        looping = state.playhead().looping().get();
    }

    void grid(Optional<Box> loopBand) {
        ticks(axis.labelStep())
                .forEach(time -> canvas.fill(
                        new Box(Math.rint(axis.x(time)), 0, 1, layout.height()), canvas.color(Role.FAINT_BORDER, 0.8)));
        loopBand.ifPresent(
                band -> canvas.fill(new Box(band.x(), 0, band.width(), layout.height()), faded(loopColor(), 0.06)));
    }

    private Color loopColor() {
        return canvas.color(looping ? Role.SUCCESS : Role.FAINT_TEXT);
    }

    private DoubleStream ticks(double step) {
        long first = (long) Math.max(0, axis.time(TimeAxis.HEADER_WIDTH) / step);
        return LongStream.rangeClosed(first, (long) (axis.time(layout.width()) / step))
                .mapToDouble(tick -> tick * step);
    }

    void paint(Optional<Box> loopBand) {
        double bottom = Layout.RULER_HEIGHT - 1;
        Box ruler = new Box(0, 0, layout.width(), bottom);
        Box label = new Box(0, bottom - 17, 0, 14);
        Color muted = canvas.color(Role.MUTED_TEXT);
        canvas.fill(ruler, canvas.color(Role.PANEL));
        canvas.fill(new Box(0, 0, layout.width(), Layout.LOOP_STRIP_HEIGHT), canvas.color(Role.FAINT_BORDER, 0.45));
        loopBand.ifPresent(this::band);
        ticks(axis.tickStep(layout.timeline().fps()))
                .forEach(time -> canvas.fill(
                        new Box(Math.rint(axis.x(time)), bottom - 3, 1, 3), canvas.color(Role.FAINT_TEXT, 0.6)));
        ticks(axis.labelStep()).forEach(time -> {
            double x = Math.rint(axis.x(time));
            canvas.fill(new Box(x, bottom - 14, 1, 14), canvas.color(Role.FAINT_TEXT));
            if (x >= TimeAxis.LEFT) {
                canvas.text(TEXT.get("seconds", NumberText.format(time)), label.withSpan(x + 5, 64), Face.SMALL, muted);
            }
        });
        canvas.fill(ruler.withSpan(0, TimeAxis.LEFT), canvas.color(Role.PANEL));
        Box rest = ruler.withSpan(TimeAxis.HEADER_WIDTH, TimeAxis.LEFT - TimeAxis.HEADER_WIDTH);
        canvas.fill(rest, canvas.color(Role.RAISED));
        canvas.centredText(TEXT.get("rest"), label.withSpan(rest.x(), rest.width()), Face.SMALL, muted);
        canvas.rightText(
                summary(),
                ruler.withSpan(Layout.SEARCH_WIDTH + 10, TimeAxis.HEADER_WIDTH - Layout.SEARCH_WIDTH - 18),
                Face.PLAIN,
                muted);
        canvas.fill(new Box(0, bottom, layout.width(), 1), canvas.color(Role.BORDER));
        canvas.fill(new Box(TimeAxis.HEADER_WIDTH - 1, 0, 1, layout.height()), canvas.color(Role.BORDER));
        canvas.fill(new Box(TimeAxis.LEFT - 1, 0, 1, layout.height()), canvas.color(Role.FAINT_BORDER));
    }

    private String summary() {
        String length = NumberText.format(Times.floor(layout.length()));
        return TEXT.get("summary", layout.timeline().tracks().size(), length);
    }

    private void band(Box band) {
        Box box = Box.between(Math.rint(band.x()), 1, Math.rint(band.right()) + 1, band.bottom());
        canvas.fill(box, faded(loopColor(), 0.45));
        canvas.fill(box.withSpan(box.x() - 1, 3), loopColor());
        canvas.fill(box.withSpan(box.right() - 2, 3), loopColor());
    }
}
