package dev.kinora.editor.edit.keying;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.NewNodes;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.TrialPose;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.Map;
import java.util.Optional;

/** A new value for one of a node's {@link NodeFields}, in the parent's space. */
public record PoseValue<T>(String node, Field<T> field, T value) {
    /** The property that this is, or nothing if no action can give the node this value. */
    public Optional<Property> property(NodeTree nodes) {
        return nodes.find(node)
                .filter(spec -> !(field.equals(NodeFields.IMAGE) && value.equals("")))
                .flatMap(spec -> Property.of(field, spec.descriptor()::meets));
    }

    /** Equal for values that are about the same field of the same node. */
    public Map.Entry<String, Field<?>> subject() {
        return Map.entry(node, field);
    }

    T shownIn(Pose pose) {
        return pose.get(pose.nodes().indexOf(node), field);
    }

    NodeSpec setOn(NodeSpec spec, Assets assets) {
        NodeSpec changed = spec.with(field, value);
        return field.equals(NodeFields.TEXT) ? NewNodes.measured(changed, assets) : changed;
    }

    /** Tries this value, which must be a {@link #property}. A sprite takes the size of a new picture, and a label that of a new text. */
    public void tryOn(TrialPose trial, Assets assets) {
        trial.set(node, field, value);
        if (field.equals(NodeFields.IMAGE)) {
            trial.set(node, NodeFields.SIZE, assets.size(NodeFields.IMAGE.cast(value)));
        } else if (field.equals(NodeFields.TEXT)) {
            NodeSpec label = trial.nodes().find(node).orElseThrow();
            trial.set(node, NodeFields.SIZE, assets.ownSize(label.with(field, value)));
        }
    }
}
