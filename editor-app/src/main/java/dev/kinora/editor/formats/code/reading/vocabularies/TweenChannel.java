package dev.kinora.editor.formats.code.reading.vocabularies;

import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.stream.Stream;

/** One number of a node that a tween can change alone, while an action changes all those of its property. */
enum TweenChannel {
    X(Property.POSITION, 0, "getPositionX"),
    Y(Property.POSITION, 1, "getPositionY"),
    ROTATION(Property.ROTATION, 0, "getRotation"),
    SCALE_X(Property.SCALE, 0, "getScaleX"),
    SCALE_Y(Property.SCALE, 1, "getScaleY"),
    SKEW_X(Property.SKEW, 0),
    SKEW_Y(Property.SKEW, 1),
    WIDTH(Property.SIZE, 0),
    HEIGHT(Property.SIZE, 1),
    OPACITY(Property.OPACITY, 0, "getOpacity"),
    RED(Property.COLOR, 0),
    GREEN(Property.COLOR, 1),
    BLUE(Property.COLOR, 2),
    PERCENT(Property.PROGRESS, 0);

    final Property property;
    final int part;

    /** The node's method that tells it, or empty if the reader follows none. */
    final String getter;

    TweenChannel(Property property, int part) {
        this(property, part, "");
    }

    TweenChannel(Property property, int part, String getter) {
        this.getter = getter;
        this.property = property;
        this.part = part;
    }

    static List<TweenChannel> of(Property property) {
        return Stream.of(values()).filter(each -> each.property == property).toList();
    }

    double in(PropertyValue value) {
        return part == 0 ? value.x() : part == 1 ? value.y() : value.z();
    }
}
