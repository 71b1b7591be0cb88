package dev.kinora.editor.edit.keying;

import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Applies a change of pose: to the nodes, to a selected block, or as a recorded key. A value that is already shown
 * changes nothing.
 */
public final class PoseEdits {
    private PoseEdits() {}

    /**
     * Tests whether a value is stored in its node. At Rest all are. Otherwise a node's values are if one of them is a
     * field that no action can change.
     */
    public static Predicate<PoseValue<?>> belongsInNode(PlayheadContext playhead, List<PoseValue<?>> values) {
        Set<String> fixed = values.stream()
                .filter(value -> value.property(playhead.document().nodes()).isEmpty())
                .map(PoseValue::node)
                .collect(Collectors.toSet());
        return value -> playhead.frame() == AnimationFrames.REST || fixed.contains(value.node());
    }

    /** Whether a value is a text or z that the animation leaves alone. With Record off, that goes to the node at any frame. */
    public static boolean isUnanimatedSetting(PlayheadContext playhead, PoseValue<?> value) {
        return value.property(playhead.document().nodes())
                .filter(property -> property == Property.TEXT || property == Property.Z)
                .filter(property ->
                        playhead.timeline().writers(value.node(), property).isEmpty())
                .isPresent();
    }

    /**
     * Sets the values on the nodes. Away from Rest, a position only comes with a new anchor, and the node's position
     * shifts by as much as the shown one did.
     */
    public static Document onNodes(PlayheadContext playhead, List<PoseValue<?>> values) {
        Map<String, List<PoseValue<?>>> byNode = values.stream().collect(Collectors.groupingBy(PoseValue::node));
        Document document = playhead.document();
        return document.withNodes(document.nodes().mapAll(node -> {
            NodeSpec changed = node;
            for (PoseValue<?> value : byNode.getOrDefault(node.id(), List.of())) {
                changed = playhead.frame() != AnimationFrames.REST
                                && value.field().equals(NodeFields.POSITION)
                        ? shifted(
                                changed, PropertyValue.of(value.value()).minus(playhead.shown(value, playhead.frame())))
                        : value.setOn(changed, playhead.assets());
            }
            return changed;
        }));
    }

    private static NodeSpec shifted(NodeSpec node, PropertyValue shift) {
        PropertyValue position = PropertyValue.of(node.get(NodeFields.POSITION)).plus(shift.rounded());
        return node.with(NodeFields.POSITION, position.pair());
    }

    /** With Record off: a selected block that has the property takes a value as its end, and the others are only tried. */
    public static PoseEditResult adjust(
            PlayheadContext playhead, List<PoseValue<?>> values, Set<Long> selected, boolean ripple) {
        Keying keying = new Keying(playhead, ripple);
        return keying.write(values, (value, property) -> keying.adjust(value, property, selected));
    }

    /** With Record on: each value changes the block that ends or runs at the playhead, or else gets a new one. */
    public static PoseEditResult record(PlayheadContext playhead, List<PoseValue<?>> values, boolean ripple) {
        Keying keying = new Keying(playhead, ripple);
        return keying.write(values, keying::record);
    }
}
