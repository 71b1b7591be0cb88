package dev.kinora.editor.ui.timeline.painting;

import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Theme.Role;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import javafx.scene.paint.Color;

/** Paints the ruler with its Rest slot and loop range, and the grid that hangs from it. */
final class RulerPainter {
    private static final Texts TEXT = Texts.of(RulerPainter.class);

    private final TimelineCanvas pen;
    private final Layout layout;
    private final TimeAxis axis;
    private final boolean looping;

    RulerPainter(PaintContext painting) {
        pen = painting.pen();
        layout = painting.layout();
        axis = layout.axis();
        looping = painting.state().playhead().looping().get();
    }

    void grid(Optional<Box> loopBand) {
        ticks(axis.labelStep())
                .forEach(time -> pen.fill(
                        new Box(Math.rint(axis.x(time)), 0, 1, layout.height()),
                        TimelineCanvas.faded(pen.color(Role.FAINT_BORDER), 0.8)));
        loopBand.ifPresent(band ->
                pen.fill(new Box(band.x(), 0, band.width(), layout.height()), TimelineCanvas.faded(loopColor(), 0.06)));
    }

    private Color loopColor() {
        return pen.color(looping ? Role.SUCCESS : Role.FAINT_TEXT);
    }

    private DoubleStream ticks(double step) {
        long first = (long) Math.max(0, axis.time(TimeAxis.HEADER_WIDTH) / step);
        return LongStream.rangeClosed(first, (long) (axis.time(layout.width()) / step))
                .mapToDouble(tick -> tick * step);
    }

    void paint(Optional<Box> loopBand) {
        double bottom = Layout.RULER_HEIGHT - 1;
        Box ruler = new Box(0, 0, layout.width(), bottom);
        pen.fill(ruler, pen.color(Role.PANEL));
        pen.fill(
                new Box(0, 0, layout.width(), Layout.LOOP_STRIP_HEIGHT),
                TimelineCanvas.faded(pen.color(Role.FAINT_BORDER), 0.45));
        loopBand.ifPresent(this::band);
        ticks(axis.tickStep(layout.timeline().fps()))
                .forEach(time -> pen.fill(
                        new Box(Math.rint(axis.x(time)), bottom - 3, 1, 3),
                        TimelineCanvas.faded(pen.color(Role.FAINT_TEXT), 0.6)));
        ticks(axis.labelStep()).forEach(time -> {
            double x = Math.rint(axis.x(time));
            pen.fill(new Box(x, bottom - 14, 1, 14), pen.color(Role.FAINT_TEXT));
            if (x >= TimeAxis.LEFT) {
                pen.text(
                        TEXT.get("seconds", NumberText.format(time)),
                        new Box(x + 5, bottom - 17, 64, 14),
                        TimelineCanvas.Face.SMALL,
                        pen.color(Role.MUTED_TEXT));
            }
        });
        pen.fill(ruler.across(0, TimeAxis.LEFT), pen.color(Role.PANEL));
        Box rest = ruler.across(TimeAxis.HEADER_WIDTH, TimeAxis.LEFT - TimeAxis.HEADER_WIDTH);
        pen.fill(rest, pen.color(Role.RAISED));
        pen.centredText(
                TEXT.get("rest"),
                new Box(rest.x(), bottom - 17, rest.width(), 14),
                TimelineCanvas.Face.SMALL,
                pen.color(Role.MUTED_TEXT));
        pen.text(
                summary(),
                ruler.across(10, TimeAxis.HEADER_WIDTH - 20),
                TimelineCanvas.Face.PLAIN,
                pen.color(Role.MUTED_TEXT));
        pen.fill(new Box(0, bottom, layout.width(), 1), pen.color(Role.BORDER));
        pen.fill(new Box(TimeAxis.HEADER_WIDTH - 1, 0, 1, layout.height()), pen.color(Role.BORDER));
        pen.fill(new Box(TimeAxis.LEFT - 1, 0, 1, layout.height()), pen.color(Role.FAINT_BORDER));
    }

    private String summary() {
        return TEXT.get(
                "summary",
                layout.timeline().tracks().size(),
                NumberText.format(layout.timeline().length()));
    }

    private void band(Box band) {
        Box box = Box.between(Math.rint(band.x()), 1, Math.rint(band.right()) + 1, band.bottom());
        pen.fill(box, TimelineCanvas.faded(loopColor(), 0.45));
        pen.fill(box.across(box.x() - 1, 3), loopColor());
        pen.fill(box.across(box.right() - 2, 3), loopColor());
    }
}
