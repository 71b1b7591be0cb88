package dev.kinora.editor.edit.document;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Quad;

/** Changes a document's {@code contentScale}, along with what its nodes state in points of their art. */
public final class ContentScaling {
    private ContentScaling() {}

    /** Nine-slice borders stay on the same pixels, and labels in a bitmap font are measured again. */
    public static Document to(Document document, float scale, Assets assets) {
        float ratio = scale / document.settings().contentScale();
        Document scaled = document.withSettings(document.settings().with(GameSettings.CONTENT_SCALE, scale));
        Assets art = assets.scaledFor(scaled);
        return scaled.withNodes(scaled.nodes().mapAll(node -> {
            if (node.has(NodeFields.SLICE)) {
                return node.with(NodeFields.SLICE, divided(node.get(NodeFields.SLICE), ratio));
            }
            String font = node.get(NodeFields.FONT);
            boolean measured = node.has(NodeFields.SIZE) && !node.get(NodeFields.WRAP);
            return measured
                            && AssetKind.BITMAP_FONT.matches(font)
                            && art.fontFault(font).isEmpty()
                    ? NewNodes.measured(node, art)
                    : node;
        }));
    }

    static Quad divided(Quad slice, float by) {
        return new Quad(slice.a() / by, slice.b() / by, slice.c() / by, slice.d() / by);
    }
}
