package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RasteriserTest {
    private static final int SIDE = 24;

    private final Random random = new Random(16);

    private static float channel(int argb, int shift) {
        return (argb >>> shift & 0xff) / 255f;
    }

    @Test
    void everyPairOfFactorsGivesWhatTheFormulaGives() {
        for (BlendFactor source : BlendFactor.values()) {
            for (BlendFactor destination : BlendFactor.values()) {
                for (int round = 0; round < 20; round++) {
                    assertMixed(new Blend(source, destination, round % 2 == 0));
                }
            }
        }
    }

    private void assertMixed(Blend blend) {
        int texel = random.nextInt();
        int tint = random.nextInt();
        int beneath = random.nextInt() | 0xff000000;
        int[] pixel = new int[1];
        Picture picture = Picture.of(new Pixels(1, 1, new int[] {texel}));
        new TilePainter(1, 1, beneath)
                .repaint(
                        List.of(new DrawItem<>(
                                Matrix.IDENTITY,
                                picture,
                                false,
                                Rgb.of(tint & 0xffffff),
                                channel(tint, 24),
                                blend,
                                List.of())),
                        pixel);
        for (int shift = 0; shift < 24; shift += 8) {
            float expected = blend.mix(
                    channel(texel, shift) * channel(tint, shift),
                    channel(texel, 24) * channel(tint, 24),
                    channel(beneath, shift),
                    1);
            assertThat(channel(pixel[0], shift)).as("%s", blend).isCloseTo(expected, within(2.5f / 255));
        }
        assertThat(pixel[0] >>> 24).isEqualTo(255);
    }

    @Test
    void aRunOfItemsReadsTheAlphaThatItLeftInTheWindow() {
        Blend blend = new Blend(BlendFactor.SRC_ALPHA, BlendFactor.ONE_MINUS_DST_ALPHA, false);
        DrawItem<Picture> half = new DrawItem<>(Matrix.IDENTITY, null, false, Rgb.of(200), 0.5, blend, List.of());
        int[] pixel = new int[1];
        TilePainter painter = new TilePainter(1, 1, 0xffffffff);
        for (int again = 0; again < 3; again++) {
            painter.repaint(List.of(half), pixel);
            assertThat(pixel).containsExactly(0xff000000 | 100);
            // The first leaves an alpha of a quarter, so the second keeps three quarters of its colour.
            painter.repaint(List.of(half, half), pixel);
            assertThat(pixel).containsExactly(0xff000000 | 175);
        }
    }

    @Test
    void aPixelIsDrawnOnceIfItsCentreLiesInTheSquareAndTheClip() {
        Blend adding = new Blend(BlendFactor.ONE, BlendFactor.ONE, false);
        for (int round = 0; round < 200; round++) {
            boolean upright = round % 4 == 0;
            Matrix matrix = new Matrix(any(), upright ? 0 : any(), upright ? 0 : any(), any(), any() + 12, any() + 12);
            List<Vec2> clip = Stream.generate(() -> new Vec2(any() + 12, any() + 12))
                    .limit(round % 3 * 3L)
                    .toList();
            Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            clip.stream().limit(1).forEach(corner -> outline.moveTo(corner.x(), corner.y()));
            clip.forEach(corner -> outline.lineTo(corner.x(), corner.y()));
            int[] expected = new int[SIDE * SIDE];
            Matrix inverse = matrix.inverse().orElseThrow();
            for (int at = 0; at < expected.length; at++) {
                int row = at / SIDE;
                double x = at % SIDE + 0.5;
                double y = row + 0.5;
                boolean inside = Math.max(Math.abs(inverse.x(x, y) - 0.5), Math.abs(inverse.y(x, y) - 0.5)) < 0.5;
                expected[at] = inside && (clip.isEmpty() || outline.contains(x, y)) ? 0x09000009 : 0;
            }
            int[] pixels = new int[SIDE * SIDE];
            new TilePainter(SIDE, SIDE, 0)
                    .repaint(List.of(new DrawItem<>(matrix, null, false, Rgb.of(9), 1, adding, clip)), pixels);
            assertThat(pixels).as("round %d", round).isEqualTo(expected);
        }
    }

    private float any() {
        return random.nextFloat() * 40 - 20;
    }
}
