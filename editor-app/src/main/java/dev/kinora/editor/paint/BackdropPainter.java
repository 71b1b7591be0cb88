package dev.kinora.editor.paint;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Paints one draw list after another on surfaces of one size, on any threads. Scenery at the back seldom moves and covers
 * the most pixels, so it keeps a painting of the items that the last lists had in common, and starts from that.
 */
public final class BackdropPainter {
    private final int ground;
    private volatile List<DrawItem<Picture>> latest = List.of();
    private volatile @Nullable Backdrop backdrop;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and its pixels are never written.
    private record Backdrop(List<DrawItem<Picture>> items, int[] pixels) {}

    /** {@code ground} lies beneath every item, as premultiplied {@code 0xAARRGGBB}. */
    public BackdropPainter(int ground) {
        this.ground = ground;
    }

    /** Replaces all of a surface's pixels. They do not depend on what was painted before. The list must not change. */
    public void paint(List<DrawItem<Picture>> items, Java2dSurface surface) {
        // A backdrop holds only pixels, and not the alpha of a game's window.
        int still = (int) items.stream()
                .limit(inCommon(latest, items))
                .takeWhile(item -> !PixelBlender.needsWindowAlpha(item.blend()))
                .count();
        latest = items;

        int[] pixels = surface.pixels();
        Backdrop kept = backdrop;
        int done = 0;
        if (kept != null && inCommon(kept.items(), items) == kept.items().size()) {
            System.arraycopy(kept.pixels(), 0, pixels, 0, pixels.length);
            done = kept.items().size();
        } else {
            Arrays.fill(pixels, ground);
        }
        if (still > done) {
            surface.drawAll(items.subList(done, still));
            backdrop = new Backdrop(items.subList(0, still), pixels.clone());
            done = still;
        }
        surface.drawAll(items.subList(done, items.size()));
    }

    private static int inCommon(List<DrawItem<Picture>> one, List<DrawItem<Picture>> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size()) && one.get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }
}
