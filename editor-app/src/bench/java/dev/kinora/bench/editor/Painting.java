package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;

/** Draws frames of a crowd to pixels. The cost is the mean milliseconds of a frame. */
abstract class Painting implements BenchmarkWork {
    /** Frames from all over the crowd's loops, where sprites are turned, scaled and faded. */
    static final List<Integer> FRAMES = List.of(20, 45, 70, 95, 120, 145, 170, 195, 220, 245);

    private static final int WARM_UP_SPRITES = 50_000;
    private static final int SPRITES_PER_ROUND = 10_000;

    private final WritableImage picture = new WritableImage(Documents.WIDTH, Documents.HEIGHT);
    private final int sprites;

    Painting(int sprites) {
        this.sprites = sprites;
    }

    /** Brings a node to a frame and returns it. */
    abstract Node show(int frame);

    final void warmUp() {
        for (int painted = 0; painted < WARM_UP_SPRITES; painted += Math.max(SPRITES_PER_ROUND, 2 * sprites)) {
            measure();
        }
    }

    private Image paint(int frame) {
        return show(frame).snapshot(null, picture);
    }

    @Override
    public final double measure() {
        List<Integer> frames = FRAMES.subList(FRAMES.size() - Math.max(2, SPRITES_PER_ROUND / sprites), FRAMES.size());
        return Screen.onFx(() -> Screen.timing().once(() -> frames.forEach(this::paint))) / frames.size();
    }

    @Override
    public final double[] sampleValues() {
        return Screen.onFx(() -> Screen.tiles(paint(FRAMES.get(2))));
    }
}
