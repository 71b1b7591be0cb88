package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What the function of a motion may have to be told about the node that it is played on. */
public enum OwnValue {
    POSITION("restPosition", "const Vec2&"),
    SCALE("restScale", "const Vec2&"),
    ROTATION("restRotation", "const Vec2&"),
    OPACITY("restOpacity", "float"),
    /** For libGDX, which has none. */
    ANCHOR("anchor", "const Vec2&"),
    /** For Creator: whether a progress node fills that way. */
    CLOCKWISE("clockwise", "bool");

    public final String identifier;

    /** Its type as an argument in C++. */
    public final String type;

    OwnValue(String identifier, String type) {
        this.identifier = identifier;
        this.type = type;
    }

    public static Optional<OwnValue> named(String identifier) {
        return Stream.of(values())
                .filter(value -> value.identifier.equals(identifier))
                .findFirst();
    }

    /** The property whose value at Rest this is. */
    public Optional<Property> property() {
        return derivation().source().property();
    }

    /** The derived value that is just this, if it is one of Rest. */
    public Derivation derivation() {
        return Derivation.from(name().toLowerCase(Locale.ROOT));
    }

    /** This value of a node, if it is one of Rest. Only opacity is a single number. */
    public ParameterValue restOf(NodeSpec node) {
        Field<?> field = property().orElseThrow().field();
        return shaped(ParameterValue.ofField(field, node.get(field)));
    }

    ParameterValue shaped(ParameterValue value) {
        return new ParameterValue(value.x(), value.y(), this != OPACITY);
    }
}
