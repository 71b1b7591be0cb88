package dev.kinora.editor.formats.code.printing;

/**
 * A node that a game may hand over to exported code.
 *
 * @param name the identifier of its field in {@code Nodes}
 * @param path where it is looked for, as a log shows it. That of the root is empty
 */
public record NodeField(String id, String name, String path) {
    /** The expression for it within a function. */
    public String access() {
        return Identifiers.NODES + "." + name;
    }
}
