package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.List;

/** Paints coarse stand-ins for draw lists whose particles would take too long, as when zoomed far into a dense effect. */
public final class Drafts {
    /** Past this many pixels blended in a painting, a HiDPI screen gets one pixel to a unit. */
    private static final double MOST_WHEN_SHARP = 4e6;

    /** Past this many, a painting gets coarser rather than slower. */
    private static final double MOST_BLENDED = 10e6;

    private static final double COARSEST = 32;

    private TilePainter painter = new TilePainter(1, 1, 0);
    private PixelBox painted = new PixelBox(0, 0, 1, 1);

    /** The side that a draft's pixels need, or 1 if the list is quick enough as it is. */
    public static double coarsenessFor(List<DrawItem<Picture>> items, PixelBox size, double pixelScale) {
        double blended = 0;
        for (DrawItem<Picture> item : items) {
            if (!item.blend().equals(Blend.NORMAL) && !item.blend().equals(Blend.ADD)) {
                blended += areaOn(size, item.matrix());
            }
        }
        double coarseness = blended > MOST_WHEN_SHARP ? Math.max(1, pixelScale) : 1;
        while (coarseness < COARSEST && blended > MOST_BLENDED * coarseness * coarseness) {
            coarseness *= 2;
        }
        return coarseness;
    }

    /** At most how much of the picture an item covers. */
    private static double areaOn(PixelBox size, Matrix item) {
        return Math.min(
                Math.abs(item.determinant()),
                overlap(item.tx(), item.a(), item.c(), size.width())
                        * overlap(item.ty(), item.b(), item.d(), size.height()));
    }

    private static double overlap(double corner, double side, double otherSide, double length) {
        double low = corner + Math.min(0, side) + Math.min(0, otherSide);
        return Math.max(0, Math.min(low + Math.abs(side) + Math.abs(otherSide), length) - Math.max(low, 0));
    }

    /** One item that shows the whole list at full quality. Any list that needs a draft is too much for brief work. */
    public static DrawItem<Picture> inFull(List<DrawItem<Picture>> items, PixelBox size, Work work) {
        work.spend((long) MOST_WHEN_SHARP);
        return new Drafts().paint(items, size, 1, work);
    }

    /** One item that shows the whole list, painted with pixels that are {@code coarseness} times as wide. */
    public DrawItem<Picture> paint(List<DrawItem<Picture>> items, PixelBox size, double coarseness) {
        return paint(items, size, coarseness, Work.unlimited());
    }

    private DrawItem<Picture> paint(List<DrawItem<Picture>> items, PixelBox size, double coarseness, Work work) {
        int width = (int) Math.ceil(size.width() / coarseness);
        int height = (int) Math.ceil(size.height() / coarseness);
        if (width != painted.width() || height != painted.height()) {
            painted = new PixelBox(0, 0, width, height);
            painter = new TilePainter(width, height, 0xff000000);
        }
        int[] pixels = new int[width * height];
        painter.paint(items.stream().map(item -> scaled(item, 1 / coarseness)).toList(), pixels, work);
        return new DrawItem<>(
                Matrix.scaling(width * coarseness, height * coarseness),
                Picture.of(new Pixels(width, height, pixels)),
                false,
                Rgb.WHITE,
                1,
                Blend.NORMAL,
                List.of());
    }

    private static DrawItem<Picture> scaled(DrawItem<Picture> item, double by) {
        List<Vec2> clip =
                item.clip().stream().map(corner -> corner.times((float) by)).toList();
        Matrix matrix = Matrix.scaling(by, by).times(item.matrix());
        return new DrawItem<>(matrix, item.picture(), item.round(), item.color(), item.alpha(), item.blend(), clip);
    }
}
