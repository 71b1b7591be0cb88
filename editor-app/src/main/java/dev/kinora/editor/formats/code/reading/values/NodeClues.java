package dev.kinora.editor.formats.code.reading.values;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the code tells of where a node comes from, by which its picture and its place in a scene are found. */
public final class NodeClues {
    /** How the code finds a node from another. */
    public sealed interface Lookup {
        NodeObject from();
    }

    /**
     * A search for a name.
     *
     * @param number counts children of the same name, from 1
     * @param deep whether it looks among all descendants
     */
    public record ByName(NodeObject from, String name, int number, boolean deep) implements Lookup {}

    public record ByTag(NodeObject from, int tag, boolean deep) implements Lookup {}

    /** A file's path from the game's resources, or {@code #} and a frame's name, and the line that gives it. */
    public record Picture(String name, int line) {}

    /** Its id in the document, or empty if the document leaves it out. */
    public String documentId = "";

    public @Nullable Lookup lookup;

    /** Whether it is the root of a scene file that the code loads. */
    public boolean loaded;

    public @Nullable Picture picture;

    /** The node that the code adds it to. */
    public @Nullable NodeObject addedTo;

    /** The tag that the code gives it, as it is spelt if its value is not known. */
    public @Nullable String tag;

    /** The nodes that the code has looked up from this one, or added to it with a tag, by a text for the search. */
    public final Map<String, NodeObject> found = new HashMap<>();
}
