package dev.kinora.editor.edit.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The nodes that cannot be picked or dragged on the stage. The document's {@code editor.locked} lists them. */
public final class NodeLocks {
    private static final String LIST = "locked";

    private NodeLocks() {}

    /** The nodes that have a lock of their own. */
    public static Set<String> own(Document document) {
        return EditorNotes.list(document, LIST).stream()
                .filter(JsonNode::isTextual)
                .map(JsonNode::textValue)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The nodes that have a lock, and all below them. */
    public static Set<String> all(Document document) {
        Set<String> own = own(document);
        return own.isEmpty() ? own : NodeEdits.idsWithin(NodeEdits.outermost(document.nodes(), own));
    }

    /** Locks the nodes, or unlocks them if each has a lock. */
    public static Document toggle(Document document, Collection<String> nodes) {
        Set<String> locks = own(document);
        return locks.addAll(nodes) ? with(document, locks) : unlock(document, nodes);
    }

    public static Document unlock(Document document, Collection<String> nodes) {
        Set<String> locks = own(document);
        nodes.forEach(locks::remove);
        return with(document, locks);
    }

    static Document rename(Document document, UnaryOperator<String> renamed) {
        return with(document, own(document).stream().map(renamed).toList());
    }

    private static Document with(Document document, Collection<String> locks) {
        return List.copyOf(locks).equals(List.copyOf(own(document)))
                ? document
                : EditorNotes.withList(
                        document,
                        LIST,
                        locks.stream().<JsonNode>map(TextNode::valueOf).toList());
    }
}
