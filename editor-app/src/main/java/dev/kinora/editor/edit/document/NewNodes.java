package dev.kinora.editor.edit.document;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.atlas.FrameHints;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Quad;
import java.util.List;
import java.util.stream.Stream;

/** Makes nodes that can be seen as soon as they are added. */
public final class NewNodes {
    private static final List<Rgb> COLORS = Stream.of(0xff8844, 0x4c9aff, 0x3fc48b, 0xf472b6, 0xe5c453, 0xa684ff)
            .map(Rgb::of)
            .toList();

    private NewNodes() {}

    /** A node with a free id, at the stage's origin. A sprite still needs its picture, and a label its text. */
    public static NodeSpec of(NodeKind kind, String wantedId, NodeTree nodes) {
        NodeSpec node = NodeSpec.of(UnusedNames.unique(wantedId, nodes::contains), kind);
        return node.descriptor().withStartingValues(node, COLORS.get(nodes.size() % COLORS.size()));
    }

    /** A sprite with the anchor and the nine-slice borders that its picture's atlas suggests. */
    public static NodeSpec sprite(String wantedId, String image, NodeTree nodes, Assets assets) {
        FrameHints hints = assets.hints(image);
        Vec2 anchor = hints.anchor();
        Quad slice = hints.slice();
        NodeSpec sprite = of(NodeKind.SPRITE, wantedId, nodes).with(NodeFields.IMAGE, image);
        NodeSpec anchored = anchor == null ? sprite : sprite.with(NodeFields.ANCHOR, anchor);
        return slice == null
                ? anchored
                : anchored.with(NodeFields.SLICE, ContentScaling.divided(slice, assets.contentScale()));
    }

    /** A label with its size measured and stated, since fonts differ between machines. Other kinds stay as they are. */
    public static NodeSpec measured(NodeSpec node, Assets assets) {
        return node.descriptor().uses(NodeFields.TEXT) ? node.with(NodeFields.SIZE, assets.ownSize(node)) : node;
    }

    /** Adds a node so that it lies at a point of the stage. {@code rest} is the document's pose at rest. */
    public static Document add(Document document, NodeSpec node, TreePosition place, Vec2 onStage, Pose rest) {
        String parent = place.allowedIn(document.nodes()).parent();
        Matrix space =
                parent == null ? Matrix.IDENTITY : rest.world(document.nodes().indexOf(parent));
        Vec2 position = space.inverse().map(back -> back.apply(onStage)).orElse(Vec2.ZERO);
        Vec2 whole = new Vec2(Math.round(position.x()), Math.round(position.y()));
        return NodeEdits.insert(document, List.of(node.with(NodeFields.POSITION, whole)), place);
    }
}
