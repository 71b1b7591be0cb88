package dev.kinora.editor.assets.image;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Quad;
import java.awt.AlphaComposite;
import java.awt.image.BufferedImage;

/**
 * Stretches a picture's middle and edges while its corners keep their size. The result is one picture, since nine drawn
 * side by side show seams when they are turned or translucent.
 */
public final class NineSlice {
    /** One direction: where the middle starts and ends in the picture's box, that box's length, and the length wanted. */
    private record Axis(double start, double end, double length, double wanted) {
        static Axis of(double start, double middle, double length, double wanted) {
            double from = Math.max(0, Math.min(start, length));
            return new Axis(from, Math.max(from, Math.min(start + middle, length)), length, wanted);
        }

        /** For each of the three parts: its first and last edge in the trimmed pixels, then in the result. */
        int[][] parts(double margin, int pixels, double density) {
            // As in the engine, borders that do not fit get half the room each.
            boolean fits = start + length - end <= wanted;
            double[] from = {0, start, end, length};
            double[] to = {0, fits ? start : wanted / 2, fits ? wanted - (length - end) : wanted / 2, wanted};
            int[][] parts = new int[3][];
            for (int i = 0; i < 3; i++) {
                int low = (int) Math.round(from[i] - margin);
                // A middle of no width stretches the one line of pixels that lies there.
                int high = Math.max((int) Math.round(from[i + 1] - margin), i == 1 ? low + 1 : low);
                int first = Math.max(0, Math.min(low, pixels));
                int last = Math.max(0, Math.min(high, pixels));
                double step = high == low ? 0 : (to[i + 1] - to[i]) / (high - low);
                parts[i] = new int[] {
                    first,
                    last,
                    (int) Math.round((to[i] + (first - low) * step) * density),
                    (int) Math.round((to[i + 1] - (high - last) * step) * density)
                };
            }
            return parts;
        }
    }

    private NineSlice() {}

    public static Picture stretch(Picture picture, Quad slice, int width, int height) {
        Vec2 box = picture.size();
        Quad middle = slice.equals(Quad.ZERO) ? new Quad(box.x() / 3, box.y() / 3, box.x() / 3, box.y() / 3) : slice;
        float density = Pixels.densityFor(width, height, 1);
        Pixels source = picture.pixels();
        int[][] columns = Axis.of(middle.a(), middle.c(), box.x(), width)
                .parts(picture.margin().x(), source.width(), density);
        int[][] rows = Axis.of(middle.b(), middle.d(), box.y(), height)
                .parts(picture.margin().y(), source.height(), density);
        int across = Math.max(1, Math.round(width * density));
        int down = Math.max(1, Math.round(height * density));
        BufferedImage image = source.asImage();
        return Picture.of(Pixels.drawn(across, down, graphics -> {
            graphics.setComposite(AlphaComposite.Src);
            for (int[] x : columns) {
                for (int[] y : rows) {
                    graphics.drawImage(image, x[2], y[2], x[3], y[3], x[0], y[0], x[1], y[1], null);
                }
            }
        }));
    }
}
