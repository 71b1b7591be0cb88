package dev.kinora.internal.kinds;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.drawing.NodeState;
import dev.kinora.internal.drawing.Polygon;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of its picture that a progress node shows, on the unit square with y up. */
final class ProgressShape {
    /** Reaches past every corner from any midpoint, so that a sector cuts only along its two radii. */
    private static final float RADIUS = 2;

    private static final float EIGHTH = 0.125f;

    private ProgressShape() {}

    /** Null when all is shown. */
    static @Nullable Polygon of(NodeState node) {
        float percent = node.get(NodeFields.PERCENT);
        if (percent >= 100) {
            return null;
        }
        float share = percent > 0 ? percent / 100 : 0;
        Vec2 midpoint = clamped(node.get(NodeFields.MIDPOINT));
        return node.get(NodeFields.FILL).equals("bar")
                ? bar(midpoint, clamped(node.get(NodeFields.BAR_RATE)), share)
                : sector(midpoint, node.get(NodeFields.REVERSE) ? -1 : 1, share);
    }

    /** A bar is centred on the midpoint as far as it can be without leaving the picture. */
    private static Polygon bar(Vec2 midpoint, Vec2 rate, float share) {
        float width = 1 - rate.x() * (1 - share);
        float height = 1 - rate.y() * (1 - share);
        float left = Math.max(0, Math.min(midpoint.x() - width / 2, 1 - width));
        float bottom = Math.max(0, Math.min(midpoint.y() - height / 2, 1 - height));
        return Polygon.rectangle(left, bottom, left + width, bottom + height);
    }

    /** A sector starts at twelve o'clock. */
    private static Polygon sector(Vec2 midpoint, int clockwise, float share) {
        List<Vec2> corners = new ArrayList<>(List.of(midpoint));
        for (float step = 0; step < share; step += EIGHTH) {
            corners.add(rim(midpoint, clockwise * step));
        }
        corners.add(rim(midpoint, clockwise * share));
        return new Polygon(corners);
    }

    private static Vec2 rim(Vec2 midpoint, float turns) {
        double angle = turns * 2 * Math.PI;
        return midpoint.plus(new Vec2((float) Math.sin(angle), (float) Math.cos(angle)).times(RADIUS));
    }

    private static Vec2 clamped(Vec2 shares) {
        return new Vec2(Math.max(0, Math.min(shares.x(), 1)), Math.max(0, Math.min(shares.y(), 1)));
    }
}
