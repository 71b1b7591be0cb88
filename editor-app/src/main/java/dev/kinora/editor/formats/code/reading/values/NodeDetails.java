package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.internal.spec.ActionType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the reader learns of a node beyond its fields: how the code makes or finds it, its picture, and its id. */
public final class NodeDetails {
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

    /**
     * A file's path from the game's resources, or {@code #} and a frame's name, and the line that gives it.
     *
     * @param isPart whether the node shows only a rectangle of it, which a document cannot say
     */
    public record Picture(String name, int line, boolean isPart) {}

    /** What the class that makes a node tells of it. */
    public enum Family {
        /** It draws nothing, and its children's positions start at its own. */
        CONTAINER,
        LABEL,
        OTHER
    }

    public Family family = Family.OTHER;

    /** What a label is made with, or empty and 0. */
    public String text = "";

    public float fontSize;

    public boolean isPlaced;

    /** The z order that it is added with. */
    public int z;

    /** The actions that change one of its properties. */
    public final Set<ActionType> writers = new HashSet<>();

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

    public String pictureName() {
        return picture == null ? "" : picture.name();
    }

    public void takeLookOf(NodeDetails other) {
        picture = other.picture;
        family = other.family;
        text = other.text;
        fontSize = other.fontSize;
    }
}
