package dev.kinora.samples.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.LabelStyle;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.samples.gdx.GdxPicture.Region;
import java.awt.Font;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the sample hands to a batch. Both the batch and OpenGL only record their calls. */
class BatchSurfaceTest {
    private static final int SHEET = 1024;

    private final Texture sheet = new Texture() {
        @Override
        public int getWidth() {
            return SHEET;
        }

        @Override
        public int getHeight() {
            return SHEET;
        }
    };

    private final List<String> calls = new ArrayList<>();
    private final List<float[]> quads = new ArrayList<>();
    private final GdxPicture plain = new GdxPicture(sheet, Region.whole(SHEET, SHEET));
    private final BatchSurface surface = new BatchSurface(recording(Batch.class), recording(GL20.class), plain, plain);

    private <T> T recording(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (self, method, values) -> {
                    boolean draws = method.getName().equals("draw");
                    if (draws) {
                        quads.add(((float[]) values[1]).clone());
                    }
                    calls.add(method.getName() + (draws || values == null ? "" : Arrays.toString(values)));
                    return null;
                }));
    }

    /** Draws a frame in a box of its own size, and returns the x, y, u and v of its top left and bottom right. */
    private float[] cornersOf(Region region) {
        Matrix matrix = Matrix.scaling(region.size().x(), region.size().y()).times(region.placement());
        surface.draw(
                new DrawItem<>(matrix, new GdxPicture(sheet, region), false, Rgb.WHITE, 1, Blend.NORMAL, List.of()));
        float[] quad = quads.get(0);
        return new float[] {
            quad[0], quad[1], quad[3] * SHEET, quad[4] * SHEET, quad[10], quad[11], quad[13] * SHEET, quad[14] * SHEET
        };
    }

    @Test
    void aTurnedAndTrimmedFrameOfAPlistStandsUprightInItsBox() {
        GdxAtlas.Frame frame =
                GdxAtlas.read(new FileHandle("../art/trail/hero.plist")).get("walk_2.png");
        assertThat(frame.sheet().name()).isEqualTo("hero.png");
        assertThat(cornersOf(frame.region()))
                .containsExactly(new float[] {19, 211, 408, 2, 213, 5, 202, 196}, within(0.01f));
    }

    @Test
    void soDoesOneOfALibGdxAtlas(@TempDir Path folder) throws IOException {
        Path atlas = Files.writeString(folder.resolve("a.atlas"), """
                a.png
                size:1024,1024
                walk
                index:3
                bounds:100,200,30,10
                offsets:1,2,40,20
                rotate:90
                """);
        assertThat(cornersOf(GdxAtlas.read(new FileHandle(atlas.toFile()))
                        .get("walk_3")
                        .region()))
                .containsExactly(new float[] {1, 12, 100, 230, 31, 2, 110, 200}, within(0.01f));
    }

    @Test
    void additiveLightIsMultipliedByAlphaOnce() {
        surface.draw(new DrawItem<>(Matrix.IDENTITY, null, false, new Rgb(255, 0, 0), 0.5, Blend.ADD, List.of()));
        assertThat(calls).containsExactly("setBlendFunctionSeparate[1, 1, 0, 1]", "draw");
        assertThat(Float.floatToRawIntBits(quads.get(0)[2]) & 0xffffff).isEqualTo(127);
    }

    @Test
    void aParticleKeepsItsOwnColourAndFactors() {
        Blend blend = new Blend(BlendFactor.SRC_ALPHA, BlendFactor.ONE, false);
        surface.draw(new DrawItem<>(Matrix.IDENTITY, plain, false, new Rgb(255, 0, 0), 0.5, blend, List.of()));
        assertThat(calls).containsExactly("setBlendFunctionSeparate[770, 1, 0, 1]", "draw");
        assertThat(Float.floatToRawIntBits(quads.get(0)[2])).isEqualTo(0x7e0000ff);
    }

    @Test
    void aClipIsAFanInTheStencilThatIsFlushedBeforeTheStateChanges() {
        List<Vec2> clip = List.of(Vec2.ZERO, new Vec2(4, 0), new Vec2(1, 1), new Vec2(0, 4));
        surface.drawAll(List.of(new DrawItem<>(Matrix.IDENTITY, null, false, Rgb.WHITE, 1, Blend.NORMAL, clip)));
        assertThat(calls)
                .startsWith("flush")
                .containsSequence("draw", "draw", "flush", "glStencilFunc[" + GL20.GL_EQUAL + ", 1, 1]")
                .endsWith("draw", "flush", "glDisable[" + GL20.GL_STENCIL_TEST + "]");
    }

    @Test
    void aLabelWrapsInItsBoxAndItsSizeIsTheSameAtAnyDensity() {
        Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
        LabelStyle line = new LabelStyle("one two", "", 20);
        LabelStyle boxed = new LabelStyle("one two", "", 20, Rgb.WHITE, 0, Rgb.WHITE, new Vec2(55, 0), Vec2.ZERO);
        Vec2 size = LabelImage.of(line, font, 1).region().size();
        assertThat(LabelImage.of(line, font, 3).region().size()).isEqualTo(size);
        assertThat(LabelImage.of(boxed, font, 1).region().size().y()).isCloseTo(2 * size.y(), within(1.5f));
    }
}
