package dev.kinora.editor.playback;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.ParticleBatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** A pose with some values replaced, and the children following. */
public final class TrialPose {
    private final Pose base;
    private final int[] slots;
    private final String[] texts;

    public TrialPose(Pose base) {
        this.base = base;
        slots = base.copyOfSlots();
        texts = base.copyOfTexts();
    }

    public NodeTree nodes() {
        return base.nodes();
    }

    /** Replaces a value. It throws {@link IllegalArgumentException} for a field that no action changes on that node. */
    public <T> TrialPose set(String id, Field<T> field, T value) {
        int node = base.nodes().indexOf(id);
        int row = node * PoseLayout.PER_NODE;
        int pairSlot = 2 * PoseLayout.PAIRS.indexOf(field);
        int channel = base.nodes().get(node).descriptor().channels().indexOf(field);
        if (pairSlot >= 0 && value instanceof Vec2 pair) {
            PoseLayout.putPair(slots, row + pairSlot, pair.x(), pair.y());
        } else if (field.equals(NodeFields.VISIBLE)) {
            setFlag(row, PoseLayout.VISIBLE, NodeFields.VISIBLE.cast(value));
        } else if (field.equals(NodeFields.OPACITY)) {
            slots[row + PoseLayout.OPACITY] = NodeFields.OPACITY.cast(value);
        } else if (field.equals(NodeFields.Z)) {
            slots[row + PoseLayout.Z] = NodeFields.Z.cast(value);
            slots[row + PoseLayout.ARRIVAL] = Integer.MAX_VALUE;
        } else if (field.equals(NodeFields.COLOR)) {
            slots[row + PoseLayout.COLOR] = NodeFields.COLOR.cast(value).packed();
        } else if (channel >= 0 && value instanceof Boolean on) {
            setFlag(row, PoseLayout.FIRST_OWN_FLAG << channel, on);
        } else if (channel >= 0 && value instanceof Float number) {
            slots[row + PoseLayout.NUMBERS + channel] = Float.floatToIntBits(number);
        } else if (channel >= 0 && value instanceof String text) {
            texts[node * PoseLayout.TEXTS_PER_NODE + channel] = text;
        } else {
            throw new IllegalArgumentException("no action changes " + field);
        }
        return this;
    }

    private void setFlag(int row, int bit, boolean on) {
        slots[row + PoseLayout.FLAGS] = (slots[row + PoseLayout.FLAGS] & ~bit) | (on ? bit : 0);
    }

    /** These values for a tree with as many nodes, in which each node that {@code source} finds in {@code lender} has its values there. */
    Pose borrowing(NodeTree others, int frame, Pose lender, IntUnaryOperator source) {
        int[] lentSlots = lender.copyOfSlots();
        String[] lentTexts = lender.copyOfTexts();
        Map<Integer, ParticleBatch> batches = new HashMap<>();
        for (int node = 0; node < others.size(); node++) {
            int from = source.applyAsInt(node);
            // Another kind has other channels in the same slots.
            if (from >= 0
                    && lender.channels(from)
                            .equals(others.get(node).descriptor().channels())) {
                copyRow(lentSlots, from, slots, node, PoseLayout.PER_NODE);
                copyRow(lentTexts, from, texts, node, PoseLayout.TEXTS_PER_NODE);
                if (lender.frame() >= 0 && others.get(node).descriptor().emits()) {
                    batches.put(node, lender.unplacedParticles(from));
                }
            }
        }
        return new Pose(others, frame, slots.clone(), texts.clone(), List.of()).withParticles(batches);
    }

    private static void copyRow(Object source, int from, Object target, int to, int width) {
        System.arraycopy(source, from * width, target, to * width, width);
    }

    public Pose pose() {
        return base.withValues(slots.clone(), texts.clone());
    }
}
