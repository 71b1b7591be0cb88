package dev.kinora.editor.assets.image;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A block of pixels that never changes. It is equal only to itself, so a surface may key a weak cache on it. */
public final class Pixels {
    private static final AtomicLong MADE = new AtomicLong();

    public static final Pixels CLEAR = new Pixels(1, 1, new int[1]);

    /** The most pixels, and the longest side, of a label or a nine-slice picture. */
    private static final double MAX_DRAWN_PIXELS = 4 << 20;

    private static final double MAX_DRAWN_SIDE = 4096;

    private final long serial = MADE.incrementAndGet();
    private final int width;
    private final int height;
    private final int[] argb;

    /** Worked out when first asked for. Threads that race find the same. */
    private int edgeOpacity = -1;

    public Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** The result of drawing on a transparent image. The graphics start antialiased and white. */
    public static Pixels drawn(int width, int height, Consumer<Graphics2D> drawing) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = smoothGraphics(image);
        drawing.accept(graphics);
        graphics.dispose();
        return new Pixels(width, height, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
    }

    /** Graphics that draw as the canvas does: antialiased, bilinear, and with no snapping to whole pixels. */
    public static Graphics2D smoothGraphics(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return graphics;
    }

    /** The pixels to a unit at which to draw an area: as many as are wanted, or fewer if it would be too large. */
    public static float densityFor(double width, double height, float wanted) {
        return (float) Math.min(
                wanted,
                Math.min(MAX_DRAWN_SIDE / Math.max(width, height), Math.sqrt(MAX_DRAWN_PIXELS / (width * height))));
    }

    /** A view of these pixels for Java2D to read, without copying. */
    public BufferedImage asImage() {
        ColorModel model = ColorModel.getRGBdefault();
        SampleModel layout = model.createCompatibleSampleModel(width, height);
        return new BufferedImage(
                model, Raster.createWritableRaster(layout, new DataBufferInt(argb, argb.length), null), false, null);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The rows from the top, as {@code 0xAARRGGBB}, not premultiplied. The array is shared: do not write to it. */
    public int[] argb() {
        return argb;
    }

    /** The pixel in a column and row, or transparent black outside. */
    public int at(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= height ? 0 : argb[row * width + column];
    }

    /** The greatest opacity, from 0 to 255, in the outermost rows and columns. */
    public int edgeOpacity() {
        if (edgeOpacity < 0) {
            IntStream rows = IntStream.range(0, width).flatMap(x -> IntStream.of(at(x, 0), at(x, height - 1)));
            IntStream columns = IntStream.range(0, height).flatMap(y -> IntStream.of(at(0, y), at(width - 1, y)));
            edgeOpacity = IntStream.concat(rows, columns)
                    .map(pixel -> pixel >>> 24)
                    .max()
                    .orElse(0);
        }
        return edgeOpacity;
    }

    /** A number that no other pixels have. */
    public long serial() {
        return serial;
    }

    public long bytes() {
        return (long) argb.length * Integer.BYTES;
    }

    /** A copy in which each pixel is the mean of a square with this side, weighted by opacity. */
    public Pixels shrunk(int side) {
        int columns = (width + side - 1) / side;
        int[] means = new int[columns * ((height + side - 1) / side)];
        for (int i = 0; i < means.length; i++) {
            means[i] = mean(i % columns * side, i / columns * side, side);
        }
        return new Pixels(columns, means.length / columns, means);
    }

    private int mean(int left, int top, int side) {
        long alpha = 0;
        long[] channels = new long[3];
        for (int i = 0; i < side * side; i++) {
            int pixel = at(left + i % side, top + i / side);
            alpha += pixel >>> 24;
            for (int channel = 0; channel < channels.length; channel++) {
                channels[channel] += (long) ((pixel >> (8 * channel)) & 0xff) * (pixel >>> 24);
            }
        }
        return alpha == 0
                ? 0
                : (int) ((alpha / side / side) << 24
                        | (channels[2] / alpha) << 16
                        | (channels[1] / alpha) << 8
                        | (channels[0] / alpha));
    }

    /** These pixels as they look on black, at an opacity from 0 to 255. */
    public Pixels overBlack(int opacity) {
        return map(pixel -> Tints.overBlack(pixel, opacity));
    }

    /** These pixels with their outermost rows and columns doubled. */
    public Pixels bordered() {
        int wider = width + 2;
        int[] all = new int[wider * (height + 2)];
        for (int row = 0; row < height + 2; row++) {
            int from = Math.max(0, Math.min(row - 1, height - 1)) * width;
            System.arraycopy(argb, from, all, row * wider + 1, width);
            all[row * wider] = argb[from];
            all[row * wider + width + 1] = argb[from + width - 1];
        }
        return new Pixels(wider, height + 2, all);
    }

    public Pixels map(IntUnaryOperator change) {
        return new Pixels(width, height, Arrays.stream(argb).map(change).toArray());
    }
}
