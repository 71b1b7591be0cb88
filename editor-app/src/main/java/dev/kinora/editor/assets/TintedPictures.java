package dev.kinora.editor.assets;

import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Tints;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.function.IntUnaryOperator;

/** Pictures in other colours, kept within a limit of bytes. */
final class TintedPictures {
    private static final long MOST_BYTES = 64L << 20;

    /** Holds the pixels' serial number, since a reference would keep alive what the other caches have dropped. */
    private record TintKey(long pixels, Vec2 size, Vec2 margin, Rgb color, boolean ghost) {}

    private final LruCache<TintKey, Picture> cache = PictureStore.cacheOf(MOST_BYTES);

    Picture recoloured(Picture picture, Rgb color, boolean ghost) {
        IntUnaryOperator change = ghost ? argb -> Tints.shade(argb, color) : argb -> Tints.multiply(argb, color);
        return cache.get(
                new TintKey(picture.pixels().serial(), picture.size(), picture.margin(), color, ghost),
                () -> new Picture(picture.pixels().map(change), picture.size(), picture.margin(), picture.density()));
    }
}
