package dev.kinora.editor.edit.graph;

import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;

/**
 * Names one curve of the graph.
 *
 * @param component 0, 1 or 2: x and y, or red, green and blue
 * @param whole whether it is the only curve of its property
 */
public record GraphCurve(String node, Property property, int component, boolean whole) {

    public double of(PropertyValue value) {
        return component == 0 ? value.x() : component == 1 ? value.y() : value.z();
    }

    /** 1 in each component that this curve stands for, and 0 in the rest. */
    public PropertyValue mask() {
        boolean both = whole && property == Property.ROTATION;
        return new PropertyValue(component == 0 ? 1 : 0, (component == 1 || both) ? 1 : 0, component == 2 ? 1 : 0);
    }

    /** The nearest value that the property can have. */
    public double allowed(double value) {
        double most = property.isBytes() ? 255 : 100;
        return property.isBytes() || property == Property.PROGRESS ? Math.max(0, Math.min(most, value)) : value;
    }
}
