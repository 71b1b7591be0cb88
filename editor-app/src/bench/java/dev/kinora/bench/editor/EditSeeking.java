package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.bench.CpuClock;
import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import java.util.Locale;
import java.util.Random;

/** Changes one block of a random node, as an undo step, and shows the minute's last frame. The cost is the median in milliseconds. */
final class EditSeeking implements BenchmarkWork {
    private static final int EDITS = 101;

    private final OpenDocument document;
    private final Random random = new Random(1);
    private final double[] samples;

    EditSeeking(int nodes) {
        document = new OpenDocument(nodes);
        samples = document.samples();
        document.show(Documents.LAST_FRAME);
        measure();
    }

    @Override
    public double measure() {
        return Timing.WALL.median(EDITS, this::editAndShow);
    }

    @Override
    public String remarks() {
        return String.format(Locale.ROOT, "cpu=%.2f", new Timing(CpuClock::nanos).median(EDITS, this::editAndShow));
    }

    private void editAndShow() {
        Pose before = document.show(Documents.LAST_FRAME);
        int node = random.nextInt(before.nodes().size());
        document.state.editTimeline("edit", timeline -> {
            Item spawn = timeline.tracks().get(node).items().get(0);
            Item move = spawn.inside().orElseThrow().items().get(0);
            ActionSpec longer =
                    move.core().with(Fields.DELTA, move.core().get(Fields.DELTA).plus(new Vec2(1, 0)));
            return Updating.replace(timeline, move.id(), longer, false);
        });
        if (document.show(Documents.LAST_FRAME).position(node).equals(before.position(node))) {
            throw new IllegalStateException("the edit does not show");
        }
    }

    @Override
    public double[] sampleValues() {
        return samples;
    }
}
