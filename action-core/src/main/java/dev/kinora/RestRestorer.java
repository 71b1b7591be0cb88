package dev.kinora;

import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.model.NodeSnapshot;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts nodes back to Rest. Where the file has no value, that is the one from before an animation first changed it. */
final class RestRestorer {
    private final Map<Node, NodeSnapshot> beforePlaying = new WeakHashMap<>();

    void noteBefore(AnimationInfo animation, PlayBindings bindings) {
        animation.written().forEach((id, properties) -> {
            Node node = bindings.node(id);
            beforePlaying.computeIfAbsent(node, unused -> new NodeSnapshot()).note(node, properties);
        });
    }

    void apply(Document file, Map<String, Node> nodes, Function<String, @Nullable SpriteFrame> pictures) {
        Map<String, RestValues> rests = RestValues.of(file);
        nodes.forEach((id, node) -> {
            RestValues rest = rests.get(id);
            NodeSnapshot before = beforePlaying.remove(node);
            if (before != null) {
                if (rest != null && file.isRoot(id)) {
                    before.forget(Property.POSITION);
                }
                before.restore(node);
            }
            if (rest != null) {
                rest.properties().forEach(property -> set(node, property, rest, pictures));
            }
        });
    }

    private static void set(
            Node node, Property property, RestValues rest, Function<String, @Nullable SpriteFrame> pictures) {
        if (property != Property.PICTURE) {
            NodeSnapshot.write(node, property, rest.node().get(property.field()));
        } else if (node instanceof Sprite sprite) {
            String image = rest.node().get(NodeFields.IMAGE);
            SpriteFrame frame = image.equals(sprite.getSpriteFrame().getName()) ? null : pictures.apply(image);
            sprite.setSpriteFrame(frame == null ? sprite.getSpriteFrame() : frame);
        }
    }
}
