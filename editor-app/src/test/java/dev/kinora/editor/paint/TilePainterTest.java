package dev.kinora.editor.paint;

import static dev.kinora.editor.paint.RandomItems.HEIGHT;
import static dev.kinora.editor.paint.RandomItems.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Painting only what changed, and only what shows, gives the pixels of drawing every item everywhere. */
class TilePainterTest {
    private static final int GROUND = 0xff204060;
    private static final PixelBox PICTURE = new PixelBox(0, 0, WIDTH, HEIGHT);

    private final TilePainter painter = new TilePainter(WIDTH, HEIGHT, GROUND);
    private final int[] pixels = new int[WIDTH * HEIGHT];

    /** It keeps nothing and leaves nothing out. */
    private static int[] inFull(List<DrawItem<Picture>> items) {
        List<PlacedItem> placed = PlacedItem.all(items, PICTURE);
        int[] all = new int[WIDTH * HEIGHT];
        for (PixelBox tile : PICTURE.cut(Tile.WIDTH, Tile.HEIGHT)) {
            Rasteriser rasteriser = new Rasteriser();
            rasteriser.start(tile);
            Arrays.fill(rasteriser.pixels, GROUND);
            placed.forEach(rasteriser::draw);
            for (int row = 0; row < tile.height(); row++) {
                int start = (tile.top() + row) * WIDTH + tile.left();
                System.arraycopy(rasteriser.pixels, row * Tile.WIDTH, all, start, tile.width());
            }
        }
        return all;
    }

    private void assertRepaints(List<DrawItem<Picture>> items, String what) {
        painter.repaint(items, pixels);
        assertThat(Arrays.mismatch(pixels, inFull(items))).as(what).isEqualTo(-1);
    }

    @Test
    void randomListsThatChange() {
        for (int seed = 0; seed < Integer.getInteger("paint.seeds", 12); seed++) {
            RandomItems scene = new RandomItems(seed);
            for (int step = 0; step < 20; step++) {
                assertRepaints(scene.next(), "seed " + seed + ", step " + step);
            }
        }
    }

    @Test
    void theSamplesPlayedSoughtPannedAndZoomed() throws Exception {
        Random random = new Random(19);
        for (Path sample : SampleFiles.all()) {
            DocumentFile file = DocumentFile.read(sample);
            Assets assets = new Assets(file.folder());
            AnimationFrames frames = new FrameCache(assets)
                    .framesOf(file.document(), file.document().animations().get(0));
            for (double zoom : new double[] {0.25, 0.6, 1}) {
                Matrix view = Matrix.translation(WIDTH / 2.0 - 480 * zoom, HEIGHT / 2.0 - random.nextInt(640) * zoom)
                        .times(ScenePainter.viewOf(file.document().stage(), zoom));
                int first = random.nextInt(120);
                for (int frame : new int[] {first, first + 1, first + 2, first + 40, first + 40, first + 3}) {
                    DrawList list = new DrawList();
                    new ScenePainter(assets).paint(frames.pose(frame), view, list);
                    assertRepaints(list.items(), sample + " at " + zoom + ", frame " + frame);
                }
            }
        }
    }

    private static DrawItem<Picture> square(double x, double y, double side) {
        return DrawItem.rectangle(new Matrix(side, 0, 0, side, x, y), Rgb.WHITE);
    }

    @Test
    void onlyTheTilesInWhichAChangeShowsArePainted() {
        List<DrawItem<Picture>> items = new ArrayList<>(List.of(square(2, 2, 8), square(200, 100, 30)));
        assertThat(painter.repaint(items, pixels)).isEqualTo(PICTURE.cut(Tile.WIDTH, Tile.HEIGHT));
        assertThat(painter.repaint(items, pixels)).isEmpty();

        items.set(0, square(3, 3, 8));
        assertThat(painter.repaint(items, pixels)).containsExactly(new PixelBox(0, 0, Tile.WIDTH, Tile.HEIGHT));

        items.add(square(0, 0, Tile.WIDTH));
        painter.repaint(items, pixels);
        items.set(0, square(4, 4, 8));
        assertThat(painter.repaint(items, pixels)).isEmpty();
    }
}
