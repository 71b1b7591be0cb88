package dev.kinora.editor.ui.kit;

import dev.kinora.editor.assets.LruCache;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Tints;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelWriter;
import javafx.scene.image.WritableImage;

/** JavaFX's copies of the pixels that were drawn last, up to a number of bytes. */
public final class PixelImages {
    private static final long LIMIT = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);

    /** What an image costs beyond its pixels, which also bounds how many tiny ones are kept. */
    private static final int ENTRY_BYTES = 16 << 10;

    /** The {@code light} of pixels that are drawn normally, not additively. */
    private static final int NO_LIGHT = -1;

    private record Key(Pixels pixels, boolean bordered, int light) {}

    private final LruCache<Key, Image> images = new LruCache<>(LIMIT, PixelImages::bytesOf);

    private record DimmedKey(Pixels pixels, int opacity) {}

    private final LruCache<DimmedKey, Pixels> dimmed =
            new LruCache<>(LIMIT / 4, pixels -> pixels.bytes() + ENTRY_BYTES);

    /** The pixels with their colours multiplied by their alpha and by an opacity. Their alpha stays. */
    public Pixels dimmed(Pixels pixels, double opacity) {
        DimmedKey key = new DimmedKey(pixels, (int) Math.round(opacity * 255));
        return dimmed.get(key, () -> pixels.map(argb -> Tints.dim(argb, key.opacity())));
    }

    public Image of(Pixels pixels) {
        return of(new Key(pixels, false, NO_LIGHT));
    }

    /** The pixels with a one-pixel border that repeats their edge. */
    public Image bordered(Pixels pixels) {
        return of(new Key(pixels, true, NO_LIGHT));
    }

    /** Like {@link #bordered}, for additive blending: the pixels at an opacity over black, as an opaque image. */
    public Image borderedLight(Pixels pixels, double opacity) {
        return of(new Key(pixels, true, (int) Math.round(opacity * 255)));
    }

    private Image of(Key key) {
        return images.get(key, () -> {
            Pixels shown = key.light() == NO_LIGHT ? key.pixels() : key.pixels().overBlack(key.light());
            return copy(key.bordered() ? shown.bordered() : shown);
        });
    }

    /** A new image that nothing keeps. */
    public static Image copy(Pixels pixels) {
        int width = pixels.width();
        WritableImage image = new WritableImage(width, pixels.height());
        PixelWriter writer = image.getPixelWriter();
        writer.setPixels(0, 0, width, pixels.height(), PixelFormat.getIntArgbInstance(), pixels.argb(), 0, width);
        return image;
    }

    private static long bytesOf(Image image) {
        return Math.round(image.getWidth() * image.getHeight()) * Integer.BYTES + ENTRY_BYTES;
    }
}
