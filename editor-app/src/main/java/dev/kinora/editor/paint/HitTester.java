package dev.kinora.editor.paint;

import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Tints;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.PosedNode;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.Polygon;
import dev.kinora.internal.drawing.ShownNode;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds nodes by where they are drawn. Points are the stage's, with y up; nodes are indices in the pose's tree. */
public final class HitTester {
    /** Pixels fainter than this, such as the rim of a glow, let a click through. */
    private static final int LEAST_ALPHA = 16;

    private final Assets assets;

    public HitTester(Assets assets) {
        this.assets = assets;
    }

    /** The corners of a node's box on the stage: its own bottom left, bottom right, top right and top left. */
    public static List<Vec2> corners(Pose pose, int node) {
        return Polygon.UNIT_SQUARE.mapped(boxOnStage(new PosedNode(pose, node))).corners();
    }

    /** The nodes that draw something at the point, from the front to the back. A label counts with its whole box. */
    public List<Integer> allAt(Pose pose, Vec2 point) {
        List<Integer> hits = new ArrayList<>();
        for (ShownNode<PosedNode> shown : pose.inDrawOrder(Matrix.IDENTITY)) {
            if (drawsAt(shown, point)) {
                hits.add(shown.node().index());
            }
        }
        Collections.reverse(hits);
        return hits;
    }

    /** The shown nodes, plain ones aside, whose boxes touch the upright box between two corners, in document order. */
    public static List<Integer> inBox(Pose pose, Vec2 corner, Vec2 opposite) {
        List<Vec2> box =
                List.of(corner, new Vec2(opposite.x(), corner.y()), opposite, new Vec2(corner.x(), opposite.y()));
        return pose.inDrawOrder(Matrix.IDENTITY).stream()
                .map(shown -> shown.node().index())
                .filter(node -> pose.nodes().get(node).descriptor().draws() && touches(box, corners(pose, node)))
                .sorted()
                .toList();
    }

    private static Matrix boxOnStage(PosedNode node) {
        return node.world().times(node.box());
    }

    private boolean drawsAt(ShownNode<PosedNode> shown, Vec2 point) {
        PosedNode node = shown.node();
        if (node.spec().descriptor().uses(NodeFields.EFFECT)) {
            return allows(shown.clip(), point)
                    && node.figures(assets, 1).stream()
                                    .mapToInt(particle -> strengthAt(particle, node.world(), point))
                                    .sum()
                            >= LEAST_ALPHA;
        }
        if (node.shownOpacity() == 0 || within(boxOnStage(node), point) == null || !allows(shown.clip(), point)) {
            return false;
        }
        return node.spec().descriptor().uses(NodeFields.TEXT)
                || node.figures(assets, 1).stream()
                        .anyMatch(figure -> allows(shown.areaOf(figure), point) && covers(figure, node.world(), point));
    }

    private static boolean allows(@Nullable Polygon clip, Vec2 point) {
        return clip == null || clip.contains(point);
    }

    private static boolean covers(Figure<Picture> figure, Matrix world, Vec2 point) {
        Vec2 at = within(world.times(figure.matrix()), point);
        if (at == null) {
            return false;
        }
        Picture picture = figure.picture();
        if (picture == null) {
            return !figure.round() || Math.hypot(at.x() - 0.5, at.y() - 0.5) <= 0.5;
        }
        return texelAt(picture, at) >>> 24 >= LEAST_ALPHA;
    }

    /** About how much a particle shows at a point, of 255. Where it only adds light, black does not show. */
    private static int strengthAt(Figure<Picture> particle, Matrix world, Vec2 point) {
        Vec2 at = within(world.times(particle.matrix()), point);
        if (at == null) {
            return 0;
        }
        Picture picture = particle.picture();
        int texel = Tints.multiply(picture == null ? -1 : texelAt(picture, at), particle.color());
        int alpha = (texel >>> 24) * particle.opacity() / 255;
        if (!particle.blend().isAdditive()) {
            return alpha;
        }
        int light = Math.max(texel & 0xff, Math.max(texel >> 8 & 0xff, texel >> 16 & 0xff));
        return particle.blend().source() == BlendFactor.SRC_ALPHA ? light * alpha / 255 : light;
    }

    private static int texelAt(Picture picture, Vec2 at) {
        Pixels pixels = picture.pixels();
        return pixels.at((int) (at.x() * pixels.width()), (int) (at.y() * pixels.height()));
    }

    /** Where the point lies in the unit square that a matrix places, or null if outside. */
    private static @Nullable Vec2 within(Matrix square, Vec2 point) {
        return square.inverse()
                .map(inverse -> inverse.apply(point))
                .filter(at -> at.x() >= 0 && at.x() <= 1 && at.y() >= 0 && at.y() <= 1)
                .orElse(null);
    }

    /** Two convex shapes touch unless their projections are apart on a line across one of their sides. */
    private static boolean touches(List<Vec2> upright, List<Vec2> slanted) {
        Vec2 along = slanted.get(1).minus(slanted.get(0));
        Vec2 up = slanted.get(3).minus(slanted.get(0));
        return Stream.of(new Vec2(1, 0), new Vec2(0, 1), new Vec2(-along.y(), along.x()), new Vec2(-up.y(), up.x()))
                .allMatch(line -> {
                    DoubleSummaryStatistics one = projection(upright, line);
                    DoubleSummaryStatistics other = projection(slanted, line);
                    return one.getMin() <= other.getMax() && other.getMin() <= one.getMax();
                });
    }

    private static DoubleSummaryStatistics projection(List<Vec2> corners, Vec2 line) {
        return corners.stream()
                .mapToDouble(corner -> (double) corner.x() * line.x() + (double) corner.y() * line.y())
                .summaryStatistics();
    }
}
