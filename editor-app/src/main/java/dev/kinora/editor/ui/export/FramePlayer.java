package dev.kinora.editor.ui.export;

import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Plays an export's pictures in a loop, as the export paints them. It skips pictures when painting is too slow. */
final class FramePlayer extends StackPane {
    private static final double SQUARE = 8;
    private static final double MARGIN = 12;

    /** A pause on the last picture shows where the loop starts again. */
    private static final double PAUSE_SECONDS = 0.6;

    private final Background background;
    private final ObservableValue<Theme> theme;
    private final ViewportCanvas canvas = new ViewportCanvas(this::paint);
    private final AnimationTimer clock = Refresher.everyPulse(now -> advance());
    private @Nullable FrameSequence frames;
    private @Nullable WritableImage shown;
    private int count;
    private int requestedPicture;
    private long start;
    private boolean busy;

    FramePlayer(Background background, ObservableValue<Theme> theme) {
        this.background = background;
        this.theme = theme;
        setId("export-frames");
        getChildren().add(canvas);
    }

    void play(FrameSequence sequence, int pictures) {
        frames = sequence;
        count = pictures;
        requestedPicture = -1;
        start = System.nanoTime();
        clock.start();
    }

    void stop() {
        clock.stop();
    }

    private double zoomFor(FrameSequence sequence) {
        return Math.min(
                1,
                Math.min((getWidth() - 2 * MARGIN) / sequence.width(), (getHeight() - 2 * MARGIN) / sequence.height()));
    }

    private void advance() {
        FrameSequence sequence = frames;
        if (busy || sequence == null || getScene() == null || zoomFor(sequence) <= 0) {
            return;
        }
        double seconds = (System.nanoTime() - start) / 1e9 % (count / sequence.fps() + PAUSE_SECONDS);
        int picture = (int) Math.min(count - 1, seconds * sequence.fps());
        if (picture != requestedPicture) {
            requestedPicture = picture;
            busy = true;
            double zoom = zoomFor(sequence) * getScene().getWindow().getRenderScaleX();
            background.run(Work.patient(), work -> sequence.painter(zoom).apply(picture), this::show);
        }
    }

    private void show(BufferedImage picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        if (shown == null || shown.getWidth() != width || shown.getHeight() != height) {
            shown = new WritableImage(width, height);
        }
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        shown.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        busy = false;
        canvas.repaint();
    }

    private void paint(GraphicsContext graphics, double width, double height) {
        if (frames == null || shown == null) {
            return;
        }
        double shownWidth = Math.ceil(frames.width() * zoomFor(frames));
        double shownHeight = Math.ceil(frames.height() * zoomFor(frames));
        graphics.translate(Math.floor((width - shownWidth) / 2), Math.floor((height - shownHeight) / 2));
        if (frames.isTransparent()) {
            graphics.setFill(theme.getValue().color(Theme.Role.PANEL));
            graphics.fillRect(0, 0, shownWidth, shownHeight);
            graphics.setFill(theme.getValue().color(Theme.Role.FAINT_BORDER));
            for (int row = 0; row * SQUARE < shownHeight; row++) {
                double y = row * SQUARE;
                for (double x = row % 2 * SQUARE; x < shownWidth; x += 2 * SQUARE) {
                    graphics.fillRect(x, y, Math.min(SQUARE, shownWidth - x), Math.min(SQUARE, shownHeight - y));
                }
            }
        }
        graphics.drawImage(shown, 0, 0, shownWidth, shownHeight);
    }
}
