package dev.kinora.internal.check;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeFields;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.RgbDelta;
import java.util.List;

/** A value of a node's property: an opacity as x, a pair as x and y, or a colour. */
record Reading(float x, float y, float z) {
    private static final float HALF_TURN = 180;
    private static final float TURN = 360;

    static Reading of(Vec2 pair) {
        return new Reading(pair.x(), pair.y(), 0);
    }

    static Reading of(Rgb color) {
        return new Reading(color.red(), color.green(), color.blue());
    }

    static Reading of(int opacity) {
        return new Reading(opacity, 0, 0);
    }

    static Reading atRest(NodeSpec node, Property property) {
        return switch (property) {
            case OPACITY -> of(node.get(NodeFields.OPACITY));
            case COLOR -> of(node.get(NodeFields.COLOR));
            case ROTATION -> of(node.get(NodeFields.ROTATION));
            default -> of(node.get(NodeFields.POSITION));
        };
    }

    /** The goal or the change that an action states. */
    static Reading stated(ActionSpec action) {
        Object value = action.type().endField().<Object>map(action::get).orElse(action.is(Catalog.FADE_IN) ? 255 : 0);
        if (value instanceof List<?> points) {
            return of((Vec2) points.get(points.size() - 1));
        }
        if (value instanceof RgbDelta delta) {
            return new Reading(delta.red(), delta.green(), delta.blue());
        }
        if (value instanceof Rgb color) {
            return of(color);
        }
        return value instanceof Vec2 pair ? of(pair) : of((Integer) value);
    }

    Reading plus(Reading change, float share) {
        return new Reading(x + change.x * share, y + change.y * share, z + change.z * share);
    }

    Reading minus(Reading other) {
        return plus(other, -1);
    }

    /** The largest part, whatever its sign. */
    float size() {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }

    /** Whether the engine, which cuts off the fraction, gets a byte from each part. */
    boolean fitsBytes() {
        return Math.min(x, Math.min(y, z)) > -1 && size() < 256;
    }

    Reading asBytes() {
        return new Reading((int) x & 255, (int) y & 255, (int) z & 255);
    }

    /** This rotation as a {@code RotateTo} starts from it. */
    Reading unwound() {
        return new Reading(x % TURN, y % TURN, 0);
    }

    /** This change of rotation as a {@code RotateTo} makes it. */
    Reading shortened() {
        return new Reading(shorten(x), shorten(y), 0);
    }

    private static float shorten(float turn) {
        return turn > HALF_TURN ? turn - TURN : turn < -HALF_TURN ? turn + TURN : turn;
    }
}
