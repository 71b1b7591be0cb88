package dev.kinora.editor.paint;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.internal.document.StageSpec;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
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
    private volatile List<DrawItem<Picture>> latest = List.of();
    private volatile @Nullable Backdrop backdrop;

    private record Backdrop(List<DrawItem<Picture>> items, Raster pixels) {}

    /** {@code scale} is pixels to a unit of the stage, and {@code transparent} leaves out its background. */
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
        List<DrawItem<Picture>> items = painter.drawList(pose.inDrawOrder(view), 1);
        int still = inCommon(latest, items);
        latest = items;

        Java2dSurface surface = new Java2dSurface(width, height);
        Backdrop kept = backdrop;
        int done = 0;
        if (kept != null && inCommon(kept.items(), items) == kept.items().size()) {
            surface.image().getRaster().setDataElements(0, 0, kept.pixels());
            done = kept.items().size();
        } else if (!transparent) {
            surface.cover(stage.get(StageSpec.BACKGROUND));
        }
        if (still > done) {
            surface.drawAll(items.subList(done, still));
            backdrop =
                    new Backdrop(items.subList(0, still), copyOf(surface.image().getRaster()));
            done = still;
        }
        surface.drawAll(items.subList(done, items.size()));
        return surface.image();
    }

    private static int inCommon(List<DrawItem<Picture>> one, List<DrawItem<Picture>> other) {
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
}
