package dev.kinora.editor.playback;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every node's values at one frame. It never changes. Nodes are given by their index in {@link #nodes()}. */
public final class Pose {
    private static final double RADIANS = 0.01745329252;
    private static final int PLAIN = 0xffffffff;
    private static final int ALPHA = 0xff000000;

    private final NodeTree nodes;
    private final int frame;
    private final int[] slots;
    private final String[] images;
    private final List<FiredEvent> events;
    private final int[] cascaded;

    /** Filled in when asked for. Threads that race compute the same immutable values. */
    private final @Nullable Matrix[] worlds;

    Pose(NodeTree nodes, int frame, int[] slots, String[] images, List<FiredEvent> events) {
        this.nodes = nodes;
        this.frame = frame;
        this.slots = slots;
        this.images = images;
        this.events = events.stream().sorted(FiredEvent.ORDER).toList();
        this.worlds = new Matrix[nodes.size()];
        this.cascaded = new int[nodes.size()];
        for (int node = 0; node < cascaded.length; node++) {
            cascaded[node] = isAttached(node)
                    ? multiply(isProgress(node) ? PLAIN : ownTint(node), inherited(node))
                    : slot(node, PoseLayout.KEPT_TINT);
        }
    }

    public NodeTree nodes() {
        return nodes;
    }

    /** The frame's number, or {@link AnimationFrames#REST}. */
    public int frame() {
        return frame;
    }

    /** What fired in this frame's tick: by node, and for each node in the order of firing. */
    public List<FiredEvent> events() {
        return events;
    }

    public Vec2 position(int node) {
        return pair(node, PoseLayout.POSITION);
    }

    public Vec2 rotation(int node) {
        return pair(node, PoseLayout.ROTATION);
    }

    public Vec2 scale(int node) {
        return pair(node, PoseLayout.SCALE);
    }

    public Vec2 skew(int node) {
        return pair(node, PoseLayout.SKEW);
    }

    public Vec2 size(int node) {
        return pair(node, PoseLayout.SIZE);
    }

    public int opacity(int node) {
        return slot(node, PoseLayout.OPACITY);
    }

    public Rgb color(int node) {
        return Rgb.of(slot(node, PoseLayout.COLOR));
    }

    /** The node's own flag. A hidden or removed ancestor hides it all the same. */
    public boolean isVisible(int node) {
        return flag(node, PoseLayout.VISIBLE);
    }

    public boolean isFlippedX(int node) {
        return flag(node, PoseLayout.FLIP_X);
    }

    public boolean isFlippedY(int node) {
        return flag(node, PoseLayout.FLIP_Y);
    }

    /** The picture shown, as the document spells it, or the empty string. */
    public String image(int node) {
        return images[node];
    }

    public boolean hasValue(int node) {
        return flag(node, PoseLayout.HAS_VALUE);
    }

    /** A progress node's percent, or else the last value that an {@code ActionFloat} reported on the node. */
    public float value(int node) {
        return Float.intBitsToFloat(slot(node, PoseLayout.VALUE));
    }

    /** Whether the node still has its parent. The children of a removed node do. */
    public boolean isAttached(int node) {
        return flag(node, PoseLayout.ATTACHED);
    }

    /** Whether neither the node nor any ancestor has been removed. */
    public boolean isOnStage(int node) {
        return node == NodeTree.NONE || (isAttached(node) && isOnStage(nodes.parentOf(node)));
    }

    /** How many actions the manager holds for the node. */
    public int running(int node) {
        return slot(node, PoseLayout.RUNNING);
    }

    public int shownOpacity(int node) {
        return shownTint(node) >>> 24;
    }

    public Rgb shownColor(int node) {
        return Rgb.of(shownTint(node));
    }

    /** Takes the node's own space, whose origin is the bottom left of its box, to its parent's. */
    public Matrix local(int node) {
        Vec2 rotation = rotation(node);
        Vec2 scale = scale(node);
        Vec2 skew = skew(node);
        Vec2 position = position(node);
        Vec2 size = size(node);
        Vec2 anchor = nodes.get(node).get(NodeFields.ANCHOR);
        double turnX = rotation.x() * RADIANS;
        double turnY = rotation.y() * RADIANS;
        Matrix placed = new Matrix(
                Math.cos(turnY) * scale.x(),
                -Math.sin(turnY) * scale.x(),
                Math.sin(turnX) * scale.y(),
                Math.cos(turnX) * scale.y(),
                position.x(),
                position.y());
        if (!skew.equals(Vec2.ZERO)) {
            placed = placed.times(new Matrix(1, Math.tan(skew.y() * RADIANS), Math.tan(skew.x() * RADIANS), 1, 0, 0));
        }
        return placed.times(Matrix.translation(-anchor.x() * size.x(), -anchor.y() * size.y()));
    }

    /** Takes the node's own space to the stage, through the ancestors that it still has. */
    public Matrix world(int node) {
        Matrix world = worlds[node];
        if (world == null) {
            world = parentWorld(node).times(local(node));
            worlds[node] = world;
        }
        return world;
    }

    /** Takes the space of the node's position to the stage. */
    public Matrix parentWorld(int node) {
        int parent = nodes.parentOf(node);
        return parent == NodeTree.NONE || !isAttached(node) ? Matrix.IDENTITY : world(parent);
    }

    /** The present value of one of {@link NodeFields}. One that no action changes reads as the document states it. */
    public <T> T get(int node, Field<T> field) {
        Integer pairSlot = PoseLayout.PAIRS.get(field);
        Integer flagBit = PoseLayout.FLAG_BITS.get(field);
        if (pairSlot != null) {
            return field.cast(pair(node, pairSlot));
        } else if (flagBit != null) {
            return field.cast(flag(node, flagBit));
        } else if (field.equals(NodeFields.OPACITY)) {
            return field.cast(opacity(node));
        } else if (field.equals(NodeFields.COLOR)) {
            return field.cast(color(node));
        } else if (field.equals(NodeFields.IMAGE)) {
            return field.cast(image(node));
        } else if (field.equals(NodeFields.PERCENT) && isProgress(node)) {
            return field.cast(value(node));
        }
        return nodes.get(node).get(field);
    }

    /** These values for other nodes of the same count, but with each node's from the lender if {@code source} finds it there. */
    Pose borrowing(NodeTree others, int otherFrame, Pose lender, IntUnaryOperator source) {
        int[] mixed = copyOfSlots();
        String[] mixedImages = copyOfImages();
        for (int node = 0; node < others.size(); node++) {
            int from = source.applyAsInt(node);
            if (from >= 0) {
                System.arraycopy(
                        lender.slots,
                        from * PoseLayout.PER_NODE,
                        mixed,
                        node * PoseLayout.PER_NODE,
                        PoseLayout.PER_NODE);
                mixedImages[node] = lender.images[from];
            }
        }
        return new Pose(others, otherFrame, mixed, mixedImages, List.of());
    }

    int[] copyOfSlots() {
        return slots.clone();
    }

    String[] copyOfImages() {
        return images.clone();
    }

    private int slot(int node, int slot) {
        return slots[node * PoseLayout.PER_NODE + slot];
    }

    private Vec2 pair(int node, int slot) {
        return PoseLayout.pair(slot(node, slot), slot(node, slot + 1));
    }

    private boolean flag(int node, int bit) {
        return (slot(node, PoseLayout.FLAGS) & bit) != 0;
    }

    private boolean isProgress(int node) {
        return nodes.get(node).kind() == NodeKind.PROGRESS;
    }

    private int ownTint(int node) {
        return opacity(node) << 24 | slot(node, PoseLayout.COLOR);
    }

    /** A progress node keeps its own opacity and colour out of the cascade (nodes-cascade-progress). */
    private int shownTint(int node) {
        return isProgress(node) ? ownTint(node) : cascaded[node];
    }

    private int inherited(int node) {
        int parent = nodes.parentOf(node);
        if (parent == NodeTree.NONE) {
            return PLAIN;
        }
        return cascaded[parent]
                | (flag(parent, PoseLayout.CASCADES_OPACITY) ? 0 : ALPHA)
                | (flag(parent, PoseLayout.CASCADES_COLOR) ? 0 : ~ALPHA);
    }

    private static int multiply(int own, int inherited) {
        if (inherited == PLAIN) {
            return own;
        }
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= ((own >>> shift & 0xff) * (inherited >>> shift & 0xff) / 0xff) << shift;
        }
        return product;
    }
}
