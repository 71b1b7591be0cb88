package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What an engine that has no z, only places among siblings, must be told before it can play a {@code SetZ}. */
public final class RestOrder {
    private RestOrder() {}

    /** The z at Rest, by id, of the nodes whose z changes and of their siblings. A z of 0 is left out. */
    public static Map<String, Integer> of(Document document) {
        NodeTree tree = document.nodes();
        Set<String> changing = RestValues.nodesThatChange(document, Property.Z);
        Stream<String> siblings = changing.stream()
                .filter(id -> tree.contains(id) && !document.isRoot(id))
                .map(id -> tree.parentOf(tree.indexOf(id)))
                .distinct()
                .flatMap(parent -> tree.childrenOf(parent).stream())
                .map(index -> tree.get(index).id());
        Map<String, Integer> depths = new LinkedHashMap<>();
        Stream.concat(changing.stream(), siblings)
                .forEach(id -> document.rest(id)
                        .map(node -> node.get(NodeFields.Z))
                        .filter(z -> z != 0)
                        .ifPresent(z -> depths.put(id, z)));
        return depths;
    }
}
