package dev.kinora.editor.formats;

import dev.kinora.editor.assets.Assets;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.Set;

/** A sprite gets its size back with its picture, but a progress node must be told it, and only the art knows it. */
final class RestSizes {
    private RestSizes() {}

    /** The document, with its picture's size given to each progress node that is resized and states none. */
    static Document statedIn(Document document, Assets assets) {
        Set<String> resized = RestValues.nodesThatChange(document, Property.SIZE);
        Assets art = assets.scaledFor(document);
        return document.withNodes(document.nodes()
                .mapAll(node -> resized.contains(node.id())
                                && takesSizeFromPicture(node)
                                && art.knownSize(node.get(NodeFields.IMAGE)).isPresent()
                        ? node.with(NodeFields.SIZE, art.ownSize(node))
                        : node));
    }

    private static boolean takesSizeFromPicture(NodeSpec node) {
        return node.descriptor().meets(ActionType.Needs.PROGRESS)
                && node.has(NodeFields.IMAGE)
                && !node.has(NodeFields.SIZE);
    }
}
