package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A node that the code makes, looks up or runs an action on. */
public final class NodeObject implements Value {
    /** What actions call it until the ids are given out. */
    public final String key;

    public final int line;
    public final List<NodeObject> children = new ArrayList<>();

    public final NodeDetails details = new NodeDetails();

    public @Nullable NodeObject parent;

    /** The preferred id, or empty. */
    public String id = "";

    /** Whether that id came from a variable, which takes precedence over a node's name or an expression. */
    public boolean named;

    /** What the code says of it, with its key for an id. */
    public NodeSpec spec;

    /** What an export that does not make it says of its Rest. */
    public final List<UnaryOperator<NodeSpec>> stated = new ArrayList<>();

    /** Whether the code makes it, rather than finding it. */
    public boolean made;

    /** Whether it only holds the children that its parent clips. */
    public boolean clipHolder;

    /** Whether a function has run an action on it, which fixes its values at rest. */
    public boolean settled;

    public NodeObject(String key, int line) {
        this.key = key;
        this.line = line;
        this.spec = NodeSpec.of(key, NodeKind.RECT);
    }

    /** Whether the code gives it a place at Rest, which may be the default one. */
    public boolean isPlaced() {
        return details.isPlaced || spec.has(NodeFields.POSITION);
    }

    /** Whether the document has it below the node that the code adds it to. */
    public boolean isNested() {
        return parent != null && parent.equals(details.addedTo);
    }

    public UnknownValue asUnknown() {
        return UnknownValue.named(id.isEmpty() ? "node" : id);
    }

    /** A placeholder square as a sprite, without the size and colour that it was given. A progress node stays one. */
    public static NodeSpec showing(NodeSpec placeholder, String picture) {
        NodeSpec shown = placeholder
                .with(NodeFields.IMAGE, picture)
                .without(NodeFields.SIZE)
                .without(NodeFields.COLOR);
        return placeholder.descriptor().uses(NodeFields.IMAGE)
                ? shown
                : shown.with(NodeFields.KIND, NodeKind.SPRITE.fileName());
    }

    /** Whether a node is a square or a progress node, which is all that the reader makes in place of a sprite. */
    public static boolean canShowPicture(NodeSpec node) {
        return node.descriptor().meets(ActionType.Needs.SPRITE)
                || node.descriptor().uses(NodeFields.IMAGE);
    }
}
