package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.timeline.TimelineHandle;
import dev.kinora.internal.document.Document;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;

/**
 * Lays the timeline out afresh, finds what is under the pointer and draws it to pixels. Any document shows the first ten
 * blocks of its first ten lanes. The cost is the median in milliseconds.
 */
final class TimelinePainting implements BenchmarkWork {
    static final int SHOWN = 10;

    private static final int REPAINTS = 31;
    private static final int WARM_UP_ROUNDS = 8;
    private static final double BLOCK_WIDTH = 100;
    private static final double WIDTH = TimeAxis.LEFT + SHOWN * BLOCK_WIDTH;
    private static final double HEIGHT = Layout.RULER_HEIGHT + SHOWN * Layout.ROW_HEIGHT;

    private final Node panel;
    private final TimelineHandle timeline;
    private final WritableImage picture = new WritableImage((int) WIDTH, (int) HEIGHT);
    private final Random random = new Random(1);

    TimelinePainting(Document document) {
        Screen.start();
        panel = Screen.mount("timeline", document, WIDTH, HEIGHT).panel();
        timeline = new TimelineHandle(panel);
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            measure();
        }
    }

    /** Returns the start of the block that was hit. */
    private double repaintAndHit(int row, int block) {
        Layout layout = timeline.show(new TimeAxis(0, BLOCK_WIDTH));
        Spot hit = layout.at(layout.axis().x(block + 0.5), layout.rowBox(row).centreY())
                .orElseThrow();
        panel.snapshot(null, picture);
        return hit.items().get(0).start();
    }

    @Override
    public double measure() {
        return Screen.onFx(() ->
                Screen.timing().median(REPAINTS, () -> repaintAndHit(random.nextInt(SHOWN), random.nextInt(SHOWN))));
    }

    @Override
    public double[] sampleValues() {
        return Screen.onFx(() -> IntStream.range(0, SHOWN)
                .mapToDouble(place -> repaintAndHit(place, place))
                .toArray());
    }
}
