package dev.kinora.editor.edit.stage;

import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** An axis-aligned box, given by its minimum and maximum corners. */
public record Extent(Vec2 low, Vec2 high) {
    /** The smallest box round one or more points. */
    public static Extent of(Collection<Vec2> points) {
        DoubleSummaryStatistics x = points.stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics y = points.stream().mapToDouble(Vec2::y).summaryStatistics();
        return new Extent(
                new Vec2((float) x.getMin(), (float) y.getMin()), new Vec2((float) x.getMax(), (float) y.getMax()));
    }

    /** The box on the stage round a node and its descendants. */
    public static Extent ofSubtree(Pose pose, int node) {
        return of(IntStream.range(node, pose.nodes().subtreeEnd(node))
                .filter(member -> member == node || pose.isOnStage(member))
                .mapToObj(member -> HitTester.corners(pose, member))
                .flatMap(List::stream)
                .toList());
    }

    /**
     * Whether more of a document's outermost drawn nodes rest on a screen whose middle is the origin than on the stage,
     * as those of Cocos Creator do.
     */
    public static boolean liesRoundOrigin(Document document) {
        Vec2 half = document.stage().screen().times(0.5f);
        return document.nodes().roots().stream()
                        .filter(node -> node.descriptor().draws() && !node.get(NodeFields.ROOT))
                        .map(node -> node.get(NodeFields.POSITION))
                        .mapToInt(at -> (isInside(at, half) ? 1 : 0) - (isInside(at.minus(half), half) ? 1 : 0))
                        .sum()
                > 0;
    }

    private static boolean isInside(Vec2 offset, Vec2 half) {
        return Math.abs(offset.x()) < half.x() && Math.abs(offset.y()) < half.y();
    }

    public Vec2 size() {
        return high.minus(low);
    }

    public List<Vec2> corners() {
        return List.of(low, new Vec2(high.x(), low.y()), high, new Vec2(low.x(), high.y()));
    }

    public boolean contains(Vec2 point) {
        return point.x() >= low.x() && point.x() <= high.x() && point.y() >= low.y() && point.y() <= high.y();
    }
}
