package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.Values;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** What the editor remembers in a document's {@code editor} member. Whatever else is there stays. */
public final class EditorNotes {
    private static final String MEMBER = "editor";
    private static final String ASSETS = "assets";
    private static final String TAG = "tag";

    private EditorNotes() {}

    /** The paths of the files and folders that were added as assets. */
    public static List<String> assets(Document document) {
        return list(document, ASSETS).stream()
                .filter(JsonNode::isTextual)
                .map(path -> path.textValue().replace('\\', '/'))
                .toList();
    }

    public static Document withAssets(Document document, List<String> paths) {
        if (paths.equals(assets(document))) {
            return document;
        }
        return withList(
                document,
                ASSETS,
                paths.stream().<JsonNode>map(TextNode::valueOf).toList());
    }

    /** The number by which a game's own code finds a node, as the scene that it was imported from had it. */
    public static OptionalInt tag(NodeSpec node) {
        JsonNode tag = notes(node.extras()).path(TAG);
        return tag.isNumber() ? OptionalInt.of(tag.intValue()) : OptionalInt.empty();
    }

    public static NodeSpec withTag(NodeSpec node, int tag) {
        Values values = node.values();
        Map<String, Extra> extras = new LinkedHashMap<>(values.extras());
        extras.put(MEMBER, Extras.unknown(notes(extras).put(TAG, tag)));
        return node.withValues(new Values(values.byField(), values.derivations(), Collections.unmodifiableMap(extras)));
    }

    /** The entries of the list with that name. */
    public static List<JsonNode> list(Document document, String list) {
        return notes(document.extras()).path(list).valueStream().toList();
    }

    /** An empty list is left out, and so is an {@code editor} member with nothing in it. */
    public static Document withList(Document document, String list, List<JsonNode> entries) {
        ObjectNode notes = notes(document.extras());
        notes.putArray(list).addAll(entries);
        if (entries.isEmpty()) {
            notes.remove(list);
        }
        Map<String, Extra> extras = new LinkedHashMap<>(document.extras());
        extras.compute(MEMBER, (name, old) -> notes.isEmpty() ? null : Extras.unknown(notes));
        return document.withExtras(Collections.unmodifiableMap(extras));
    }

    private static ObjectNode notes(Map<String, Extra> extras) {
        Extra extra = extras.get(MEMBER);
        return extra != null && Extras.parse(extra) instanceof ObjectNode notes
                ? notes
                : JsonNodeFactory.instance.objectNode();
    }
}
