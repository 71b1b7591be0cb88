package dev.kinora.internal.check;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds where the engine would surprise the author of a document. It plays nothing, so it is quick enough for each edit. */
final class Traps {
    /** How many passes of loops one check follows, over all its blocks. */
    private static final int PASS_BUDGET = 100_000;

    private final Document document;
    private final PictureCheck pictures;
    private final ProblemCollector collector;
    private final EaseTraps eases;
    private final NestingTraps nesting;

    Traps(Document document, PictureCheck pictures, ProblemCollector collector) {
        this.document = document;
        this.pictures = pictures;
        this.collector = collector;
        this.eases = new EaseTraps(document.stage().tick(), collector);
        this.nesting = new NestingTraps(document.stage().tick(), collector);
    }

    /** Takes all the blocks of an animation, in the order of the file. It is the only part that can find an error. */
    void checkEases(List<ResolvedAction> blocks) {
        blocks.stream().filter(block -> block.parent == null).forEach(eases::check);
    }

    /** Takes the same blocks, after {@link #checkEases}. */
    void checkTiming(AnimationSpec animation, List<ResolvedAction> blocks) {
        TickOrder order = new TickOrder(animation);
        EarlyEnds endings = new EarlyEnds(document.nodes(), blocks);
        EndingTraps endingTraps = new EndingTraps(endings, order, collector);
        Map<NodeProperty, List<ResolvedAction>> writers = new LinkedHashMap<>();
        for (ResolvedAction block : blocks) {
            nesting.check(block);
            endingTraps.check(block);
            block.written()
                    .filter(written -> block.spec.isComplete())
                    .ifPresent(written -> writers.computeIfAbsent(written, key -> new ArrayList<>())
                            .add(block));
        }
        OverlapTraps overlaps = new OverlapTraps(document.stage().tick(), order, collector);
        ValueTraps values = new ValueTraps(document.nodes(), eases, collector);
        SceneTraps scene = new SceneTraps(document.nodes(), writers, order, pictures, collector);
        int passes = PASS_BUDGET / document.animations().size() / Math.max(1, blocks.size());
        writers.forEach((key, writing) -> {
            PropertyWriters channel = new PropertyWriters(key, writing, endings, passes);
            overlaps.check(channel);
            values.check(channel);
            scene.check(channel);
        });
    }
}
