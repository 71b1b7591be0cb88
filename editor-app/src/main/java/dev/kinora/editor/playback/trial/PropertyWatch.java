package dev.kinora.editor.playback.trial;

import dev.kinora.engine.Node;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.model.NodeSnapshot;
import dev.kinora.internal.spec.Counts;
import dev.kinora.internal.spec.Property;

/** Follows one property of a node through two trials, until it differs by more than a frame's shift. */
final class PropertyWatch {
    static final int NEVER = -1;

    private static final double TOLERANCE = 0.01;
    private static final double RELATIVE_TOLERANCE = 1e-4;

    private final Property property;
    private final Node original;
    private final Node other;
    private final boolean[] wasOff;
    private double[] before;
    private double[] now;
    private double[] otherNow;
    private int firstOff = NEVER;

    PropertyWatch(Property property, Node original, Node other) {
        this.property = property;
        this.original = original;
        this.other = other;
        now = read(original);
        before = now;
        otherNow = now;
        wasOff = new boolean[now.length];
    }

    /** The first frame that differs, or {@link #NEVER}. */
    int firstOff() {
        return firstOff;
    }

    /** Takes a frame that both have just played, and so can judge the one before it. */
    void see(int frame) {
        if (firstOff != NEVER) {
            return;
        }
        double[] after = read(original);
        for (int part = 0; part < now.length; part++) {
            boolean off = !isAmong(part, otherNow[part], before[part], now[part], after[part]);
            // On the edge of a jump, one engine shows the end before it and the other the start after it, but only
            // once.
            if (off && wasOff[part]) {
                firstOff = frame - 2;
            }
            wasOff[part] = off;
        }
        before = now;
        now = after;
        otherNow = read(other);
    }

    private boolean isAmong(int part, double value, double first, double second, double third) {
        if (Double.compare(value, first) == 0
                || Double.compare(value, second) == 0
                || Double.compare(value, third) == 0) {
            return true;
        }
        double tolerance = property.isBytes() ? 1 : TOLERANCE + RELATIVE_TOLERANCE * Math.abs(value);
        // The first part of a text is the number that it counts.
        return (!property.isStepped() || (property == Property.TEXT && part == 0))
                && value >= Math.min(first, Math.min(second, third)) - tolerance
                && value <= Math.max(first, Math.max(second, third)) + tolerance;
    }

    private double[] read(Node node) {
        if (property == Property.OPACITY) {
            return new double[] {node.getDisplayedOpacity()};
        }
        Object value = NodeSnapshot.read(node, property);
        if (value instanceof Vec2 pair) {
            return new double[] {pair.x(), pair.y()};
        } else if (value instanceof Rgb color) {
            return new double[] {color.red(), color.green(), color.blue()};
        } else if (value instanceof Boolean flag) {
            return new double[] {flag && (property != Property.VISIBILITY || node.isRunning()) ? 1 : 0};
        } else if (value instanceof SpriteFrame picture) {
            return new double[] {picture.hashCode()};
        } else if (value instanceof String text) {
            return Counts.read(text)
                    .map(number -> new double[] {
                        number.value(), text.replaceAll("[-\\d\\h,']", "").hashCode()
                    })
                    .orElseGet(() -> new double[] {0, text.hashCode()});
        }
        return new double[] {value instanceof Number number ? number.doubleValue() : 0};
    }
}
