package dev.kinora.editor.code.reading;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node that the code makes, looks up or runs an action on. */
final class Receiver implements Value {
    /** What actions call it until the ids are given out. */
    final String key;

    final int line;
    final List<Receiver> children = new ArrayList<>();

    /** What the actions that run on it change. */
    final Set<Property> animated = EnumSet.noneOf(Property.class);

    @Nullable
    Receiver parent;

    /** The id that it would like, or empty. */
    String id = "";

    /** Whether a variable has given it that id, which a mere name or expression gives way to. */
    boolean named;

    /** What the code says of it, with its key for an id. */
    NodeSpec spec;

    /** Whether the code makes it, rather than finding it. */
    boolean made;

    /** Whether a function has run an action on it, which fixes its values at rest. */
    boolean settled;

    Receiver(String key, int line) {
        this.key = key;
        this.line = line;
        this.spec = NodeSpec.of(key, NodeKind.RECT);
    }

    Unknown asUnknown() {
        return Unknown.named(id.isEmpty() ? "node" : id);
    }
}
