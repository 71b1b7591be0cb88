package dev.kinora.editor.playback;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;

/** A pose with some values replaced, and the children following. */
public final class TrialPose {
    private final Pose base;
    private final int[] slots;
    private final String[] images;

    public TrialPose(Pose base) {
        this.base = base;
        slots = base.copyOfSlots();
        images = base.copyOfImages();
    }

    /** Replaces a value. It throws {@link IllegalArgumentException} for a field that no action changes. */
    public <T> TrialPose set(String id, Field<T> field, T value) {
        int node = base.nodes().indexOf(id);
        int row = node * PoseLayout.PER_NODE;
        Integer pairSlot = PoseLayout.PAIRS.get(field);
        Integer flagBit = PoseLayout.FLAG_BITS.get(field);
        if (pairSlot != null && value instanceof Vec2 pair) {
            PoseLayout.putPair(slots, row + pairSlot, pair.x(), pair.y());
        } else if (flagBit != null && value instanceof Boolean on) {
            slots[row + PoseLayout.FLAGS] = (slots[row + PoseLayout.FLAGS] & ~flagBit) | (on ? flagBit : 0);
        } else if (field.equals(NodeFields.OPACITY)) {
            slots[row + PoseLayout.OPACITY] = NodeFields.OPACITY.cast(value);
        } else if (field.equals(NodeFields.COLOR)) {
            slots[row + PoseLayout.COLOR] = NodeFields.COLOR.cast(value).packed();
        } else if (field.equals(NodeFields.PERCENT)) {
            slots[row + PoseLayout.VALUE] = Float.floatToIntBits(NodeFields.PERCENT.cast(value));
        } else if (field.equals(NodeFields.IMAGE)) {
            images[node] = NodeFields.IMAGE.cast(value);
        } else {
            throw new IllegalArgumentException("no action changes " + field);
        }
        return this;
    }

    public Pose pose() {
        return new Pose(base.nodes(), base.frame(), slots.clone(), images.clone(), base.events());
    }
}
