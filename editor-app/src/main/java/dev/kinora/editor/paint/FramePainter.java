package dev.kinora.editor.paint;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.StageSpec;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Paints the frames of one stage with Java2D, on any threads. Scenery at the back seldom moves and covers the most
 * pixels, so it keeps a painting of the layers that the last frames had in common, and starts from that.
 */
public final class FramePainter {
    private final StageSpec stage;
    private final ScenePainter painter;
    private final Matrix view;
    private final int width;
    private final int height;
    private final boolean transparent;
    private volatile List<Stroke> latest = List.of();
    private volatile @Nullable Backdrop backdrop;

    private record Backdrop(List<Stroke> strokes, Raster pixels) {}

    /** One call of a {@link Surface}, with the clip that it came under. */
    private record Stroke(
            Matrix matrix,
            @Nullable Pixels pixels,
            Rgb color,
            boolean round,
            double alpha,
            boolean additive,
            List<Vec2> clip) {

        void paint(Surface surface) {
            if (!clip.isEmpty()) {
                surface.clip(clip);
            }
            if (pixels != null) {
                surface.drawPixels(matrix, pixels, alpha, additive);
            } else if (round) {
                surface.fillEllipse(matrix, color, alpha, additive);
            } else {
                surface.fillRect(matrix, color, alpha, additive);
            }
            surface.unclip();
        }
    }

    /** Takes the pixels to a unit of the stage, and whether to leave out its background. */
    public FramePainter(StageSpec stage, Assets assets, double scale, boolean transparent) {
        this.stage = stage;
        this.transparent = transparent;
        painter = new ScenePainter(assets);
        view = ScenePainter.viewOf(stage, scale);
        width = pixelsFor(stage.size().x(), scale);
        height = pixelsFor(stage.size().y(), scale);
    }

    /** How many pixels cover a length. The allowance is for scales such as 0.1, which floats hold as a little more. */
    public static int pixelsFor(float length, double scale) {
        return Math.max(1, (int) Math.ceil(length * scale - 0.01));
    }

    /** A new picture, with premultiplied alpha. Its pixels do not depend on what was painted before. */
    public BufferedImage paint(Pose pose) {
        StrokeList list = new StrokeList();
        painter.paint(pose, view, list);
        List<Stroke> strokes = list.strokes;
        int still = inCommon(latest, strokes);
        latest = strokes;

        Java2dSurface surface = new Java2dSurface(width, height);
        Backdrop kept = backdrop;
        int done = 0;
        if (kept != null && inCommon(kept.strokes(), strokes) == kept.strokes().size()) {
            surface.image().getRaster().setDataElements(0, 0, kept.pixels());
            done = kept.strokes().size();
        } else if (!transparent) {
            surface.cover(stage.get(StageSpec.BACKGROUND));
        }
        for (; done < strokes.size(); done++) {
            strokes.get(done).paint(surface);
            if (done + 1 == still) {
                backdrop = new Backdrop(
                        strokes.subList(0, still), copyOf(surface.image().getRaster()));
            }
        }
        return surface.image();
    }

    private static int inCommon(List<Stroke> one, List<Stroke> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size()) && one.get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }

    private static Raster copyOf(Raster pixels) {
        WritableRaster copy = pixels.createCompatibleWritableRaster();
        copy.setDataElements(0, 0, pixels);
        return copy;
    }

    private static final class StrokeList implements Surface {
        final List<Stroke> strokes = new ArrayList<>();
        private List<Vec2> clip = List.of();

        @Override
        public void fillRect(Matrix matrix, Rgb color, double alpha, boolean additive) {
            strokes.add(new Stroke(matrix, null, color, false, alpha, additive, clip));
        }

        @Override
        public void fillEllipse(Matrix matrix, Rgb color, double alpha, boolean additive) {
            strokes.add(new Stroke(matrix, null, color, true, alpha, additive, clip));
        }

        @Override
        public void drawPixels(Matrix matrix, Pixels pixels, double alpha, boolean additive) {
            strokes.add(new Stroke(matrix, pixels, Rgb.WHITE, false, alpha, additive, clip));
        }

        @Override
        public void clip(List<Vec2> polygon) {
            clip = polygon;
        }

        @Override
        public void unclip() {
            clip = List.of();
        }
    }
}
