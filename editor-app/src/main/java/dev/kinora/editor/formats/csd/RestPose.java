package dev.kinora.editor.formats.csd;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Gives a node the values that every class of node has, and those of the keys for which there is no action. */
final class RestPose {
    private final Notes notes;

    RestPose(Notes notes) {
        this.notes = notes;
    }

    NodeSpec apply(NodeSpec look, StudioNode studio, NodeKeys keys) {
        Element source = studio.source();
        Element color = source.child("CColor");
        boolean sprite = studio.type().equals("Sprite");
        int opacity = sprite && color.channel("A", 255) != 255 ? color.channel("A", 255) : source.channel("Alpha", 255);
        Vec2 anchor = source.child("AnchorPoint").pair("Scale", 0);
        NodeSpec node = look.with(NodeFields.POSITION, source.child("Position").point())
                .with(NodeFields.SCALE, mirrored(source.child("Scale").pair("Scale", 1), studio.mirror()))
                .with(NodeFields.ROTATION, source.pair("RotationSkew", 0))
                .with(NodeFields.OPACITY, opacity)
                .with(NodeFields.VISIBLE, source.flag("VisibleForFrame", true))
                .with(studio.type().equals("Text") ? NodeFields.TEXT_COLOR : NodeFields.COLOR, color.color(255))
                .with(NodeFields.ANCHOR, fixed(studio, keys.anchors(), anchor, "changing-anchor", Function.identity()))
                .with(
                        NodeFields.Z,
                        fixed(studio, keys.zOrders(), source.integer("ZOrder", 0), "changing-z", Function.identity()));
        return look.kind() == NodeKind.SPRITE && sprite ? blended(node, studio, keys) : node;
    }

    private NodeSpec blended(NodeSpec node, StudioNode studio, NodeKeys keys) {
        Element own = studio.source().child("BlendFunc");
        Blend blend = fixed(studio, keys.blends(), Blend.of(own), "changing-blend", Blend::nearest);
        if (!blend.isExact()) {
            notes.add(studio.id(), own, "other-blend", blend.source(), blend.destination(), blend.nearest());
        }
        return node.with(NodeFields.BLEND, blend.nearest());
    }

    /** The one value that a node gets for keys that no action can play: the first key's, which Studio starts with. */
    private <V> V fixed(StudioNode studio, List<Key<V>> keys, V own, String code, Function<V, ?> effect) {
        if (keys.isEmpty()) {
            return own;
        }
        V first = Key.valueAt(keys, 0);
        keys.stream()
                .filter(key -> !effect.apply(key.value()).equals(effect.apply(first)))
                .findFirst()
                .ifPresent(key -> notes.add(studio.id(), key.source(), code, key.frame()));
        return first;
    }

    /** The node as a nested file shows it, whose timeline waits at frame 0. */
    static NodeSpec atFrameZero(NodeSpec own, StudioNode studio, NodeKeys keys, List<Key<String>> pictures) {
        NodeSpec node = own;
        for (Map.Entry<Tweened, List<Key<PropertyValue>>> timeline :
                keys.tweened().entrySet()) {
            PropertyValue value = Key.valueAt(timeline.getValue(), 0);
            boolean scale = timeline.getKey() == Tweened.SCALE;
            node = timeline.getKey()
                    .put(node, scale ? PropertyValue.ofFloats(mirrored(value.floats(), studio.mirror())) : value);
        }
        if (!keys.visibility().isEmpty()) {
            node = node.with(NodeFields.VISIBLE, Key.valueAt(keys.visibility(), 0));
        }
        return pictures.isEmpty() ? node : node.with(NodeFields.IMAGE, Key.valueAt(pictures, 0));
    }

    static Vec2 mirrored(Vec2 scale, Vec2 mirror) {
        return new Vec2(scale.x() * mirror.x(), scale.y() * mirror.y());
    }

    /** Whether a node is ever other than white and opaque. */
    static boolean mayTint(Element source, NodeKeys keys) {
        Element color = source.child("CColor");
        return source.channel("Alpha", 255) != 255
                || color.channel("A", 255) != 255
                || !color.color(255).equals(Rgb.WHITE)
                || keys.tweened().containsKey(Tweened.OPACITY)
                || keys.tweened().containsKey(Tweened.COLOR);
    }
}
