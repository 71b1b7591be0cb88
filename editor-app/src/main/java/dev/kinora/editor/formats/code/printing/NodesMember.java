package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.MotionSpec;

/**
 * A node that a game may hand over to exported code.
 *
 * @param name the identifier of its field in {@code Nodes}
 * @param path where it is looked for, as a log shows it. That of the root is empty
 */
public record NodesMember(String id, String name, String path) {
    /** The node on which a game runs a motion. */
    public static final NodesMember OWN =
            new NodesMember(MotionSpec.OWN_NODE, MotionFunction.NODE, MotionSpec.OWN_NODE);

    /** The expression for it within a function. */
    public String access() {
        return equals(OWN) ? name : Identifiers.NODES + "." + name;
    }
}
