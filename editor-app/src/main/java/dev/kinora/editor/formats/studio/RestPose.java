package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.BlendFactors;
import dev.kinora.editor.formats.studio.source.NodeKeys;
import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.editor.formats.studio.source.TweenedProperty;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Sets a node's common fields, and the fields that Studio can key but no action can animate. */
record RestPose(StudioNotes notes) {

    NodeSpec apply(NodeSpec appearance, StudioNode studio, NodeKeys keys) {
        StudioElement source = studio.source();
        StudioElement color = source.child("CColor");
        boolean sprite = studio.type().equals("Sprite");
        int opacity = sprite && color.channel("A", 255) != 255 ? color.channel("A", 255) : source.channel("Alpha", 255);
        Vec2 ownAnchor = source.child("AnchorPoint").pair("Scale", 0);
        NodeSpec node = appearance
                .with(NodeFields.POSITION, source.child("Position").point())
                .with(
                        NodeFields.SCALE,
                        TweenedProperty.mirrored(source.child("Scale").pair("Scale", 1), studio.mirror()))
                .with(NodeFields.ROTATION, source.pair("RotationSkew", 0))
                .with(NodeFields.OPACITY, opacity)
                .with(NodeFields.VISIBLE, source.flag("VisibleForFrame", true))
                .with(studio.type().equals("Text") ? NodeFields.TEXT_COLOR : NodeFields.COLOR, color.color(255));
        Vec2 anchor = firstKeyValue(studio, keys.anchors, ownAnchor, "changing-anchor", Function.identity());
        int ownZ = source.integer("ZOrder", 0);
        int z = keys.zOrders.isEmpty() ? ownZ : StudioKey.valueAt(keys.zOrders, 0);
        node = node.with(NodeFields.ANCHOR, anchor).with(NodeFields.Z, z);
        // Studio writes 0 or -1 for a node that has none.
        int tag = source.integer("Tag", 0);
        node = tag == 0 || tag == -1 ? node : EditorNotes.withTag(node, tag);
        return appearance.descriptor().uses(NodeFields.IMAGE) && sprite ? blended(node, studio, keys) : node;
    }

    private NodeSpec blended(NodeSpec node, StudioNode studio, NodeKeys keys) {
        StudioElement own = studio.source().child("BlendFunc");
        BlendFactors blend =
                firstKeyValue(studio, keys.blends, BlendFactors.of(own), "changing-blend", BlendFactors::blend);
        if (blend.blend().isEmpty()) {
            notes.add(studio.id(), own, "other-blend", blend.source(), blend.destination(), BlendSpec.NORMAL.name());
        }
        return node.with(NodeFields.BLEND, blend.blend().orElse(BlendSpec.NORMAL));
    }

    /** The one value that a node gets for keys that no action can play: the first key's, which Studio starts with. */
    private <V> V firstKeyValue(StudioNode studio, List<StudioKey<V>> keys, V own, String code, Function<V, ?> effect) {
        if (keys.isEmpty()) {
            return own;
        }
        V first = StudioKey.valueAt(keys, 0);
        keys.stream()
                .filter(key -> !effect.apply(key.value()).equals(effect.apply(first)))
                .findFirst()
                .ifPresent(key -> notes.add(studio.id(), key.source(), code, key.frame()));
        return first;
    }

    /** The node as a nested file shows it, whose timeline waits at frame 0. */
    static NodeSpec atFrameZero(NodeSpec own, StudioNode studio, NodeKeys keys, List<StudioKey<String>> pictures) {
        NodeSpec node = own;
        for (Map.Entry<TweenedProperty, List<StudioKey<PropertyValue>>> timeline : keys.tweened.entrySet()) {
            PropertyValue value = StudioKey.valueAt(timeline.getValue(), 0);
            node = timeline.getKey().put(node, timeline.getKey().mirrored(value, studio.mirror()));
        }
        if (!keys.visibility.isEmpty()) {
            node = node.with(NodeFields.VISIBLE, StudioKey.valueAt(keys.visibility, 0));
        }
        return pictures.isEmpty() ? node : node.with(NodeFields.IMAGE, StudioKey.valueAt(pictures, 0));
    }

    /** Whether a node is ever other than white and opaque. */
    static boolean mayTint(StudioElement source, NodeKeys keys) {
        StudioElement color = source.child("CColor");
        return source.channel("Alpha", 255) != 255
                || color.channel("A", 255) != 255
                || !color.color(255).equals(Rgb.WHITE)
                || keys.tweened.containsKey(TweenedProperty.OPACITY)
                || keys.tweened.containsKey(TweenedProperty.COLOR);
    }
}
